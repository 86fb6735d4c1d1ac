precision mediump float;

varying vec4 v_color;

void main() {
    float x = v_color.r;
    float y = v_color.g;
    gl_FragColor = vec4(x, y, 0.0, 1.0);
}
