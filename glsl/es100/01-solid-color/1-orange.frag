precision mediump float;

void main() {
    // Red, green, blue and alpha, each from 0 to 1.
    gl_FragColor = vec4(1.0, 0.5, 0.2, 1.0);
}
