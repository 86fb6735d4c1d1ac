precision mediump float;

varying vec3 v_normal;

void main() {
    gl_FragColor = vec4(vec3(0.16, 0.2, 0.38) * (1.0 + 0.5 * normalize(v_normal).y), 1.0);
}
