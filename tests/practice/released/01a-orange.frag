// Your first colour
//
// Every pixel is blue. Paint them all orange: full red, half green, no blue, and opaque.

precision mediump float;

void main() {
    gl_FragColor = vec4(1.0, 0.5, 0.0, 1.0);
}
