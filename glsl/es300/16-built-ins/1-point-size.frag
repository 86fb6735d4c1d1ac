#version 300 es
precision mediump float;

// A point has one vertex, so there is nothing to blend: every pixel of it gets the same value.
in vec3 v_color;

out vec4 fragColor;

void main() {
    fragColor = vec4(v_color, 1.0);
}
