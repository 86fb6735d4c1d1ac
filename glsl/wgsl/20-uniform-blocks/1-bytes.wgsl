// The block's 384 bytes again, with no names: 24 rows of four 32-bit words.
@group(0) @binding(0) var<uniform> uniforms: array<vec4<u32>, 24>;

// The digits 0 to F, three dots wide and five high, a bit for each dot from the top left.
const DIGITS = array<u32, 16>(
    0x7b6fu, 0x2c97u, 0x73e7u, 0x73cfu, 0x5bc9u, 0x79cfu, 0x79efu, 0x7249u,
    0x7befu, 0x7bcfu, 0x2bedu, 0x6baeu, 0x3923u, 0x6b6eu, 0x79e7u, 0x79e4u,
);

struct VertexOutput {
    @builtin(position) position: vec4<f32>,
    @location(0) uv: vec2<f32>,
}

@vertex
fn vs_main(@location(0) position: vec2<f32>) -> VertexOutput {
    // uv runs from (0, 0) at the TOP left to (1, 1) at the bottom right.
    let uv = vec2<f32>(0.5 + 0.5 * position.x, 0.5 - 0.5 * position.y);
    return VertexOutput(vec4<f32>(position, 0.0, 1.0), uv);
}

// The colour of the member that owns this byte.
fn owner(offset: u32) -> vec3<f32> {
    let padding = vec3<f32>(0.3);
    if offset < 48u { return select(vec3<f32>(1.0, 0.42, 0.36), padding, offset % 16u >= 12u); }
    if offset < 64u { return vec3<f32>(1.0, 0.78, 0.3); }
    if offset < 112u { return select(vec3<f32>(0.4, 0.85, 0.4), padding, offset % 16u >= 12u); }
    if offset < 116u { return vec3<f32>(1.0, 0.5, 0.9); }
    if offset < 120u { return vec3<f32>(0.7, 0.6, 1.0); }
    if offset < 128u { return padding; }
    if offset % 32u < 16u { return vec3<f32>(0.4, 0.65, 1.0); }
    return select(vec3<f32>(0.3, 0.9, 0.85), padding, offset % 32u >= 20u);
}

@fragment
fn fs_main(input: VertexOutput) -> @location(0) vec4<f32> {
    let grid = input.uv * vec2<f32>(16.0, 24.0);
    let column = u32(grid.x);
    let row = u32(grid.y);

    // A word's lowest byte comes first.
    let byte = (uniforms[row][column / 4u] >> (8u * (column % 4u))) & 0xffu;

    // A cell is 16 dots by 8. Two digits stand in it, starting at dots 4 and 8.
    let spot = vec2<u32>(fract(grid) * vec2<f32>(16.0, 8.0));
    var lit = false;
    if spot.x >= 4u && spot.x < 12u && spot.x % 4u < 3u && spot.y >= 1u && spot.y < 6u {
        let digit = select(byte & 15u, byte >> 4u, spot.x < 8u);
        lit = ((DIGITS[digit] >> (17u - 3u * spot.y - spot.x % 4u)) & 1u) == 1u;
    }

    let is_gap = spot.y == 7u || (spot.x == 15u && column % 4u == 3u);
    let brightness = select(select(0.3, 1.0, lit), 0.0, is_gap);
    return vec4<f32>(owner(16u * row + column) * brightness, 1.0);
}
