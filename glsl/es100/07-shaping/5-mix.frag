precision mediump float;

uniform vec2 u_resolution;

// 1 where this pixel's height is close to the value, and 0 elsewhere.
float plot(float height, float value) {
    // The graph runs from 10% to 90% of the canvas, so that 0 and 1 stay in view.
    float gap = abs(height - (0.1 + 0.8 * value));
    return 1.0 - smoothstep(0.005, 0.01, gap);
}

void main() {
    vec2 st = gl_FragCoord.xy / u_resolution.xy;
    vec3 blend = mix(vec3(0.1, 0.2, 0.6), vec3(1.0, 0.7, 0.1), st.x);

    // Over the blend, a line for each of its channels.
    vec3 color = mix(blend, vec3(1.0, 0.0, 0.0), plot(st.y, blend.r));
    color = mix(color, vec3(0.0, 1.0, 0.0), plot(st.y, blend.g));
    color = mix(color, vec3(0.0, 0.0, 1.0), plot(st.y, blend.b));
    gl_FragColor = vec4(color, 1.0);
}
