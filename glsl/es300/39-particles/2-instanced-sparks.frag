#version 300 es
precision highp float;

in vec3 v_color;
in vec2 v_corner;

out vec4 fragColor;

void main() {
    float glow = max(1.0 - length(v_corner), 0.0);
    fragColor = vec4(0.8 * v_color * glow, 0.0);
}
