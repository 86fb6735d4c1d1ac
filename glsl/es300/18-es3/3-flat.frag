#version 300 es
precision mediump float;

// Both stages must say flat, or the program does not link.
flat in vec3 v_color;

layout(location = 0) out vec4 fragColor;

void main() {
    fragColor = vec4(v_color, 1.0);
}
