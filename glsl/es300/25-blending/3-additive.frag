#version 300 es
precision mediump float;

in vec3 v_light;

out vec4 fragColor;

void main() {
    float glow = max(1.0 - 2.0 * distance(gl_PointCoord, vec2(0.5)), 0.0);
    fragColor = vec4(v_light * glow, 1.0);
}
