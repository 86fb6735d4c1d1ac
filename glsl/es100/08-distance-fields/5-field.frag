precision mediump float;

uniform vec2 u_resolution;

void main() {
    vec2 st = gl_FragCoord.xy / u_resolution.xy;
    st -= 0.5;
    st.x *= u_resolution.x / u_resolution.y;

    // The distance to the rim: negative inside, 0 on it, positive outside.
    float d = length(st) - 0.3;

    // Blue inside and orange outside, with a ring every 0.05 and a white rim.
    vec3 color = mix(vec3(0.2, 0.5, 0.9), vec3(0.9, 0.6, 0.2), step(0.0, d));
    color *= 0.8 + 0.2 * cos(d / 0.05 * 6.28318);
    color = mix(vec3(1.0), color, smoothstep(0.002, 0.006, abs(d)));
    gl_FragColor = vec4(color, 1.0);
}
