const normalColor = vec4<f32>(0.2, 0.3, 1.0, 1.0);
const hoverColor = vec4<f32>(1.0, 0.8, 0.3, 1.0);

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
    let ripple = sin(60.0 * distance(input.uv, vec2<f32>(0.5)));

    if ripple >= 0.3 {
        return hoverColor;
    }
    return normalColor;
}
