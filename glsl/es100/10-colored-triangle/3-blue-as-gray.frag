precision mediump float;

varying vec4 v_color;

void main() {
    // How much of a say the top corner has in this pixel.
    gl_FragColor = vec4(vec3(v_color.b), 1.0);
}
