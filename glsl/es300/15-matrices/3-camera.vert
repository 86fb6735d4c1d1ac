#version 300 es
in vec2 a_position;

uniform mat4 u_model;
uniform mat4 u_view;
uniform mat4 u_projection;

out vec2 v_position;

void main() {
    // Read from the right: into the world, in front of the camera, through its lens.
    gl_Position = u_projection * u_view * u_model * vec4(a_position, 0.0, 1.0);
    v_position = a_position;
}
