#version 300 es
in vec2 a_position;

out vec2 vUv;

void main() {
    // The corners are at -1 and 1. This moves them to 0 and 1.
    vUv = a_position * 0.5 + 0.5;
    gl_Position = vec4(a_position, 0.0, 1.0);
}
