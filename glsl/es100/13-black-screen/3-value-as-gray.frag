precision mediump float;

uniform vec2 u_resolution;

void main() {
    vec2 st = gl_FragCoord.xy / u_resolution.xy;
    // The value in question: 0 shows as black and 1 as white.
    float v = st.x;
    gl_FragColor = vec4(vec3(v), 1.0);
}
