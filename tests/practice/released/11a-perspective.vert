// Lay the floor flat
//
// This floor's squares bend along the diagonal, because the shader divides by the depth itself.
// Keep the outline as it is, but let the GPU divide, so that it blends `v_uv` in true perspective.

attribute vec2 a_position;

varying vec2 v_uv;

void main() {
    v_uv = a_position * 0.5 + 0.5;
    float depth = 2.0 + a_position.y * 0.9;
    vec2 seen = vec2(a_position.x, a_position.y * 1.1 + 0.15);
    gl_Position = vec4(seen / depth, 0.0, 1.0);
}
