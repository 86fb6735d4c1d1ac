precision mediump float;

uniform vec2 u_resolution;

void main() {
    vec2 uv = gl_FragCoord.xy / u_resolution;
    float dist = distance(uv, vec2(0.5, 0.5));
    // 1 up to 0.14, fading to 0 at 0.15. GLSL leaves edges in this order undefined: see step 4.3.
    float circle = smoothstep(0.15, 0.14, dist);
    vec3 color = vec3(circle);
    gl_FragColor = vec4(color, 1.0);
}
