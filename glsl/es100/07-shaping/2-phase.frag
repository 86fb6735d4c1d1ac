precision mediump float;

uniform vec2 u_resolution;
uniform float u_time;

void main() {
    vec2 st = gl_FragCoord.xy / u_resolution.xy;
    // The same swing, two seconds ahead.
    float center = 0.5 + 0.3 * sin(u_time + 2.0);

    // A rise times a fall makes a bump. GLSL leaves the fall's order of edges undefined: see step 7.6.
    float band = smoothstep(center - 0.05, center, st.x)
               * smoothstep(center + 0.05, center, st.x);

    vec3 bg = vec3(0.02, 0.03, 0.06);
    vec3 lit = vec3(1.0, 0.85, 0.4);
    vec3 color = mix(bg, lit, band);
    gl_FragColor = vec4(color, 1.0);
}
