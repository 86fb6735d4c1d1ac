#version 300 es
precision mediump float;

uniform vec2 u_resolution;

out vec4 fragColor;

void main() {
    vec2 st = gl_FragCoord.xy / u_resolution.xy;
    // The value in question: 0 shows as black and 1 as white.
    float v = st.x;
    fragColor = vec4(vec3(v), 1.0);
}
