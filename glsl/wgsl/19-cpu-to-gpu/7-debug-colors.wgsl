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
    // Four views of one calculation, whose t was meant to run from 0 to 1.
    let view = u32(input.uv.x * 2.0) + 2u * u32(input.uv.y * 2.0);
    let localPos = fract(input.uv * 2.0) * 200.0;
    let t = (localPos.x - 50.0) / 100.0;

    // Top left: are the coordinates right? Expect black at the top left, yellow at the bottom right.
    if view == 0u { return vec4<f32>(localPos / 200.0, 0.0, 1.0); }

    // Top right: does t cover its range? Expect black to white, with no flat stretch.
    if view == 1u { return vec4<f32>(t, t, t, 1.0); }

    // Bottom left: which case is this pixel in? A colour for each.
    if view == 2u {
        if t < 0.0 { return vec4<f32>(1.0, 0.0, 0.0, 1.0); }
        if t > 1.0 { return vec4<f32>(0.0, 0.0, 1.0, 1.0); }
        return vec4<f32>(0.0, 1.0, 0.0, 1.0);
    }

    // Bottom right: does anything get this far? A colour that the real picture never has.
    return vec4<f32>(1.0, 0.0, 1.0, 1.0);
}
