#version 300 es
precision mediump float;

in vec4 v_color;

out vec4 fragColor;

void main() {
    float x = v_color.r;
    float y = v_color.g;
    fragColor = vec4(x, y, 0.0, 1.0);
}
