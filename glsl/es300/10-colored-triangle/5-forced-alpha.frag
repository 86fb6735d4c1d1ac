#version 300 es
precision mediump float;

in vec4 v_color;

out vec4 fragColor;

void main() {
    // Opaque, whatever alpha the buffer holds.
    fragColor = vec4(v_color.rgb, 1.0);
}
