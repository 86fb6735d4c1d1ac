precision mediump float;

uniform vec2 u_resolution;

void main() {
    vec2 st = gl_FragCoord.xy / u_resolution.xy;
    st -= 0.5;

    float d = length(st);
    float circle = 1.0 - step(0.3, d);
    vec3 color = vec3(circle);
    gl_FragColor = vec4(color, 1.0);
}
