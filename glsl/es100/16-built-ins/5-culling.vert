attribute vec3 a_position;

uniform mat4 u_matrix;

varying float v_height;

void main() {
    gl_Position = u_matrix * vec4(a_position, 1.0);
    v_height = a_position.y;
}
