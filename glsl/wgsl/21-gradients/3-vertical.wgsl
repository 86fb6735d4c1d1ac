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

// The colour at t. Before the first stop and after the last, that stop's colour carries on.
fn interpolateGradient(t: f32) -> vec4<f32> {
    let lastIdx = uniforms.stopCount - 1u;
    if t < uniforms.stops[0].position { return uniforms.stops[0].color; }

    for (var i = 0u; i < 7u; i++) {
        if i >= lastIdx { break; }
        let s0 = uniforms.stops[i];
        let s1 = uniforms.stops[i + 1u];

        // Here s0.position <= t < s1.position, so the division is never by zero.
        if t < s1.position {
            let factor = (t - s0.position) / (s1.position - s0.position);
            return mix(s0.color, s1.color, factor);
        }
    }
    return uniforms.stops[lastIdx].color;
}

@fragment
fn fs_main(input: VertexOutput) -> @location(0) vec4<f32> {
    if uniforms.paintType == 0u { return uniforms.color; }

    let gradPos = (uniforms.gradientTransform * vec3<f32>(input.localPos, 1.0)).xy;
    return interpolateGradient(gradPos.x);
}
