#version 300 es
precision highp float;

in vec3 v_color;

out vec4 fragColor;

void main() {
    float glow = max(1.0 - 2.0 * distance(gl_PointCoord, vec2(0.5)), 0.0);
    fragColor = vec4(v_color * glow, 0.0);
}
