precision mediump float;

void main() {
    gl_FragColor = vec4(1.0, 0.85, 0.25, 1.0);
}
