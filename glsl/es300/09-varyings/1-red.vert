#version 300 es
in vec2 a_position;

out vec3 v_color;

void main() {
    v_color = vec3(1.0, 0.0, 0.0);
    gl_Position = vec4(a_position, 0.0, 1.0);
}
