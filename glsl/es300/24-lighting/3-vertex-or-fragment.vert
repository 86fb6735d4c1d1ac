#version 300 es
in vec3 a_position;
in vec3 a_normal;

uniform mat4 u_projection;

out vec3 v_position;
out vec3 v_normal;

void main() {
    v_position = a_position + vec3(0.0, 0.0, -4.0);
    v_normal = a_normal;
    gl_Position = u_projection * vec4(v_position, 1.0);
}
