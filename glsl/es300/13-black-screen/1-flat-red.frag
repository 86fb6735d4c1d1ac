#version 300 es
precision mediump float;

out vec4 fragColor;

void main() {
    // Depends on nothing: wherever this shader runs, it shows.
    fragColor = vec4(1.0, 0.0, 0.0, 1.0);
}
