precision mediump float;

varying vec2 v_local;

void main() {
    float radius = length(v_local);
    vec3 color = mix(vec3(1.0, 0.9, 0.5), vec3(1.0, 0.45, 0.25), smoothstep(0.3, 0.9, radius));

    // This edge belongs to no triangle: the shader makes it.
    if (radius < 0.24) {
        color = vec3(0.8, 0.15, 0.2);
    }
    gl_FragColor = vec4(color, 1.0);
}
