attribute vec4 a_position;
attribute vec4 a_color;

varying vec4 v_color;

void main() {
    gl_Position = a_position;
    // Nothing reads a_color now, so the driver drops it.
    v_color = vec4(a_position.x, a_position.y, 0.0, 1.0);
}
