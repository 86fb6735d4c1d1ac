precision highp float;

uniform vec2 u_resolution;

// The ramp runs from black to only this level, out of 255.
const float TOP_LEVEL = 10.0;

void main() {
    vec2 pixel = gl_FragCoord.xy; // a highp copy: in GLSL ES 1.00 gl_FragCoord is only mediump
    vec2 uv = pixel / u_resolution;
    float dark = uv.x * TOP_LEVEL / 255.0;

    // Top: lowp. Middle: highp. Bottom: highp, nudged by up to half a level either way.
    float level = dark * 255.0;
    if (uv.y > 2.0 / 3.0) {
        lowp float low = dark;
        level = low * 255.0;
    } else if (uv.y < 1.0 / 3.0) {
        level += fract(dot(pixel, vec2(0.7549, 0.5698))) - 0.5;
    }

    // Round as the canvas would, then turn the brightness up so that the result can be seen.
    float shade = floor(level + 0.5) / TOP_LEVEL;
    bool is_gap = abs(abs(uv.y - 0.5) - 1.0 / 6.0) < 0.005;
    gl_FragColor = vec4(is_gap ? vec3(0.0) : shade * vec3(0.6, 0.8, 1.0), 1.0);
}
