#version 300 es
precision mediump float;

in vec2 v_local;
in vec3 v_color;

out vec4 fragColor;

void main() {
    // The petal lies between two parabolas. In the rest of the square, alpha is 0.
    float inside = 1.0 - v_local.x * v_local.x - abs(v_local.y);
    float alpha = 0.5 * smoothstep(0.0, 0.03, inside);
    fragColor = vec4(v_color, alpha);
}
