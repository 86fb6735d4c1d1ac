#version 300 es
in vec3 a_position;
in vec3 a_normal;

uniform mat4 u_camera;
uniform mat4 u_model;

void main() {
    vec3 position = (u_model * vec4(a_position, 1.0)).xyz;
    vec3 outward = normalize((u_model * vec4(a_normal, 0.0)).xyz);
    gl_Position = u_camera * vec4(position + 0.06 * outward, 1.0);
}
