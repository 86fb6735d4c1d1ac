@group(0) @binding(0) var pixels: texture_2d<f32>;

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

@fragment
fn fs_main(input: VertexOutput) -> @location(0) vec4<f32> {
    // The CPU has done the work. This only copies its answer to the canvas.
    let size = vec2<f32>(textureDimensions(pixels));
    return textureLoad(pixels, vec2<i32>(input.uv * size), 0);
}
