#version 300 es
in vec2 a_position;
in vec3 a_color;

out vec3 vColor;

void main() {
    vColor = a_color;
    gl_Position = vec4(a_position, 0.0, 1.0);
}
