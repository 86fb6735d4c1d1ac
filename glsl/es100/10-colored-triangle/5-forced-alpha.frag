precision mediump float;

varying vec4 v_color;

void main() {
    // Opaque, whatever alpha the buffer holds.
    gl_FragColor = vec4(v_color.rgb, 1.0);
}
