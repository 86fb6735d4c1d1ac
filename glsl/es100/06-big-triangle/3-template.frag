precision mediump float;

uniform vec2 u_resolution;
uniform float u_time;

void main() {
    vec2 st = gl_FragCoord.xy / u_resolution.xy;
    float r = 0.5 + 0.5 * sin(u_time);
    float g = 0.5 + 0.5 * cos(u_time + st.x * 6.28);
    float b = st.y;
    gl_FragColor = vec4(r, g, b, 1.0);
}
