attribute vec2 a_position;

uniform vec2 u_resolution;
uniform mat2 u_matrix;

varying vec2 v_position;

void main() {
    // The same as a_position.x * u_matrix[0] + a_position.y * u_matrix[1].
    vec2 moved = u_matrix * a_position;

    // Four units fit in the canvas's height, and a unit is as wide as it is tall.
    gl_Position = vec4(0.5 * moved * u_resolution.y / u_resolution, 0.0, 1.0);
    v_position = a_position;
}
