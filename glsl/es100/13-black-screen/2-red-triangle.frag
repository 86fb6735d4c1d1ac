precision mediump float;

void main() {
    // Depends on nothing: wherever this shader runs, it shows.
    gl_FragColor = vec4(1.0, 0.0, 0.0, 1.0);
}
