#version 300 es
precision mediump float;

// A blend of the three corners' colours, different for each pixel.
in vec4 v_color;

out vec4 fragColor;

void main() {
    fragColor = v_color;
}
