#version 300 es
in vec3 a_position;
in vec3 a_normal;
in vec2 a_uv;

uniform mat4 u_camera;

out vec3 v_normal;
out vec2 v_uv;

void main() {
    v_normal = a_normal;
    v_uv = a_uv;
    gl_Position = u_camera * vec4(a_position, 1.0);
}
