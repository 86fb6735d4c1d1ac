precision mediump float;

uniform vec2 u_resolution;

const int MAX_TURNS = 48;

void main() {
    vec2 c = 1.2 * (2.0 * gl_FragCoord.xy - u_resolution) / u_resolution.y - vec2(0.6, 0.0);

    // WebGL1 wants a counter with a constant start, bound and step. Leaving early is allowed.
    vec2 z = vec2(0.0);
    int turns = 0;
    for (int i = 0; i < MAX_TURNS; i++) {
        if (length(z) > 2.0) break;
        z = vec2(z.x * z.x - z.y * z.y, 2.0 * z.x * z.y) + c;
        turns++;
    }

    // The longer z stayed near, the brighter. Where it never left, the pixel is black.
    float heat = turns == MAX_TURNS ? 0.0 : float(turns) / float(MAX_TURNS);
    gl_FragColor = vec4(3.0 * heat, 2.5 * heat * heat + 0.6 * heat, 1.2 * sqrt(heat) - heat, 1.0);
}
