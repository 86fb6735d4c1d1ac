#version 300 es
in vec4 a_position;
in vec4 a_color;

out vec4 v_Color;

void main() {
    gl_Position = a_position;
    v_Color = a_color;
}
