#version 300 es
precision mediump float;

out vec4 fragColor;

void main() {
    // Red, green, blue and alpha, each from 0 to 1.
    fragColor = vec4(1.0, 0.5, 0.2, 1.0);
}
