attribute vec3 a_position;

// Projection, view and model, multiplied once on the CPU instead of once for each vertex.
uniform mat4 u_matrix;

varying vec3 v_color;

void main() {
    gl_Position = u_matrix * vec4(a_position, 1.0);
    v_color = a_position * 0.5 + 0.5; // x, y and z as red, green and blue
}
