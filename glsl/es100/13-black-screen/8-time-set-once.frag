precision mediump float;

uniform vec2 u_resolution;
uniform float u_time;

void main() {
    vec2 st = gl_FragCoord.xy / u_resolution.xy;
    float center = 0.5 + 0.3 * sin(u_time);

    // The distance from the centre is the same on both sides, so one smoothstep shapes both.
    float band = 1.0 - smoothstep(0.0, 0.05, abs(st.x - center));

    vec3 bg = vec3(0.02, 0.03, 0.06);
    vec3 lit = vec3(1.0, 0.85, 0.4);
    vec3 color = mix(bg, lit, band);
    gl_FragColor = vec4(color, 1.0);
}
