#version 300 es
in vec3 a_position;
in vec3 a_normal;

uniform mat4 u_camera;
uniform mat4 u_model;

out vec3 v_normal;

void main() {
    v_normal = (u_model * vec4(a_normal, 0.0)).xyz; // a w of 0 leaves the move out
    gl_Position = u_camera * u_model * vec4(a_position, 1.0);
}
