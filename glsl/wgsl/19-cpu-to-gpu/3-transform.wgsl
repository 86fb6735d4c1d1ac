const startColor = vec4<f32>(1.0, 0.4, 0.2, 1.0);
const endColor = vec4<f32>(0.2, 0.3, 1.0, 1.0);

struct Uniforms {
    transform: mat3x3<f32>,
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
    // localPos never met the matrix, so the gradient travels with the square.
    let t = input.localPos.x / 100.0;
    return mix(startColor, endColor, t);
}
