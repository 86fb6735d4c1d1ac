struct GradientStop {
    color: vec4<f32>,
    position: f32,
    _pad0: f32,
    _pad1: f32,
    _pad2: f32,
}

struct Uniforms {
    transform: mat3x3<f32>,
    color: vec4<f32>,
    gradientTransform: mat3x3<f32>,
    paintType: u32,
    stopCount: u32,
    stops: array<GradientStop, 8>,
}

@group(0) @binding(0) var<uniform> uniforms: Uniforms;

struct VertexOutput {
    @builtin(position) position: vec4<f32>,
    @location(0) localPos: vec2<f32>,
}

@vertex
fn vs_main(@location(0) position: vec2<f32>) -> VertexOutput {
    let pos = uniforms.transform * vec3<f32>(position, 1.0);
    return VertexOutput(vec4<f32>(pos.xy, 0.0, 1.0), position);
}

@fragment
fn fs_main(input: VertexOutput) -> @location(0) vec4<f32> {
    return uniforms.color;
}
