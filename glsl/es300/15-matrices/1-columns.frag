#version 300 es
precision mediump float;

// Where this pixel is on the tile, before any matrix.
in vec2 v_position;

out vec4 fragColor;

// An arrow from (0, 0) to (1, 0).
bool on_arrow(vec2 p) {
    float half_width = p.x < 0.75 ? 0.04 : 0.5 * (1.0 - p.x);
    return p.x > 0.0 && abs(p.y) < half_width;
}

void main() {
    vec2 cell = floor(2.0 * v_position);
    vec3 color = vec3(0.82 + 0.12 * mod(cell.x + cell.y, 2.0));
    if (on_arrow(v_position.xy)) color = vec3(0.9, 0.2, 0.2);
    if (on_arrow(v_position.yx)) color = vec3(0.1, 0.6, 0.3);
    fragColor = vec4(color, 1.0);
}
