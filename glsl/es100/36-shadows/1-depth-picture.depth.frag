precision mediump float;

void main() {
    gl_FragColor = vec4(1.0); // goes nowhere: only the depth is kept
}
