#version 300 es
in vec3 a_position;
in vec3 a_normal;

uniform mat4 u_camera;
uniform mat4 u_model;
uniform mat3 u_normal_matrix;

out vec3 v_position;
out vec3 v_normal;

void main() {
    v_position = (u_model * vec4(a_position, 1.0)).xyz;
    vec3 stretched = (u_model * vec4(a_normal, 0.0)).xyz;
    bool is_left = u_model[3].x < 0.0;
    v_normal = is_left ? stretched : u_normal_matrix * a_normal;
    gl_Position = u_camera * vec4(v_position, 1.0);
}
