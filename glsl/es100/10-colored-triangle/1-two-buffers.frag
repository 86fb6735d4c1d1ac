precision mediump float;

// A blend of the three corners' colours, different for each pixel.
varying vec4 v_color;

void main() {
    gl_FragColor = v_color;
}
