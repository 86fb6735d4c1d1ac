#version 300 es
precision mediump float;

in vec3 v_color;

out vec4 fragColor;

void main() {
    // From (0, 0) at the point's TOP left to (1, 1) at its bottom right.
    float from_highlight = distance(gl_PointCoord, vec2(0.35, 0.3));
    fragColor = vec4(v_color * (1.25 - 1.3 * from_highlight), 1.0);
}
