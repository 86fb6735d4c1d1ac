attribute vec2 a_position;
attribute vec3 a_color;

varying vec3 vColor;

void main() {
    vColor = a_color;
    gl_Position = vec4(a_position, 0.0, 1.0);
}
