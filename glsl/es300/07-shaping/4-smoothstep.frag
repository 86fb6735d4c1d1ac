#version 300 es
precision mediump float;

uniform vec2 u_resolution;

out vec4 fragColor;

// 1 where this pixel's height is close to the value, and 0 elsewhere.
float plot(float height, float value) {
    // The graph runs from 10% to 90% of the canvas, so that 0 and 1 stay in view.
    float gap = abs(height - (0.1 + 0.8 * value));
    return 1.0 - smoothstep(0.005, 0.01, gap);
}

void main() {
    vec2 st = gl_FragCoord.xy / u_resolution.xy;
    float value = smoothstep(0.2, 0.8, st.x);

    // Show the value twice: as a grey, and as the height of a green line.
    vec3 color = mix(vec3(value), vec3(0.0, 0.8, 0.3), plot(st.y, value));
    fragColor = vec4(color, 1.0);
}
