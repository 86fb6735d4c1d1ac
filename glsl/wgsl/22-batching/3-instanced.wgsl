struct VertexInput {
    // Changes with each vertex.
    @location(0) position: vec2<f32>,
    // These change with each rectangle. An input cannot be a matrix, so the columns come singly.
    @location(1) xAxis: vec3<f32>,
    @location(2) yAxis: vec3<f32>,
    @location(3) origin: vec3<f32>,
    @location(4) color: vec4<f32>,
}

struct VertexOutput {
    @builtin(position) position: vec4<f32>,
    @location(0) @interpolate(flat, either) color: vec4<f32>,
}

@vertex
fn vs_main(input: VertexInput) -> VertexOutput {
    let transform = mat3x3<f32>(input.xAxis, input.yAxis, input.origin);
    let pos = transform * vec3<f32>(input.position, 1.0);
    return VertexOutput(vec4<f32>(pos.xy, 0.0, 1.0), input.color);
}

@fragment
fn fs_main(input: VertexOutput) -> @location(0) vec4<f32> {
    return input.color;
}
