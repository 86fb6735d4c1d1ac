#version 300 es
out float v_across;

void main() {
    vec2 corner = 2.0 * vec2(gl_VertexID % 2, gl_VertexID / 2) - 1.0;
    v_across = corner.x + 0.2 * corner.y;
    gl_Position = vec4(corner, 0.0, 1.0);
}
