precision mediump float;

uniform vec2 u_resolution;
uniform float u_time;

void main() {
    vec2 st = gl_FragCoord.xy / u_resolution.xy;
    // Red depends only on when, and blue only on where.
    float red = (1.0 + sin(u_time)) * 0.5;
    float blue = st.x;
    gl_FragColor = vec4(red, 0.0, blue, 1.0);
}
