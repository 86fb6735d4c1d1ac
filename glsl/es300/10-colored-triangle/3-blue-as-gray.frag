#version 300 es
precision mediump float;

in vec4 v_color;

out vec4 fragColor;

void main() {
    // How much of a say the top corner has in this pixel.
    fragColor = vec4(vec3(v_color.b), 1.0);
}
