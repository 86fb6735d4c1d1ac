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

fn binary_ones(n: u32) -> u32 {
    var ones = 0u; // var can change; let cannot
    for (var bit = 0u; bit < 6u; bit++) {
        if (n & (1u << bit)) == 0u { continue; }
        ones++;
    }
    return ones;
}

fn halvings(n: u32) -> u32 {
    var rest = n;
    var count = 0u;
    while rest % 2u == 0u {
        rest /= 2u;
        count++;
    }
    return count;
}

fn whole_root(n: u32) -> u32 {
    var root = 0u;
    loop {
        if (root + 1u) * (root + 1u) > n { break; }
        root++;
    }
    return root;
}

@fragment
fn fs_main(input: VertexOutput) -> @location(0) vec4<f32> {
    // Three charts, each with a bar for the numbers 1 to 32.
    let n = u32(input.uv.x * 32.0) + 1u;
    var height: u32;
    var color: vec3<f32>;
    switch u32(input.uv.y * 3.0) {
        case 0u: { height = binary_ones(n); color = vec3<f32>(1.0, 0.42, 0.36); }
        case 1u: { height = halvings(n); color = vec3<f32>(1.0, 0.78, 0.3); }
        default: { height = whole_root(n); color = vec3<f32>(0.2, 0.78, 0.72); }
    }

    // WGSL has no ?: operator. select takes the value for false first.
    let on_bar = 6.0 * (1.0 - fract(input.uv.y * 3.0)) < f32(height) && fract(input.uv.x * 32.0) < 0.85;
    return vec4<f32>(select(vec3<f32>(0.05, 0.06, 0.1), color, on_bar), 1.0);
}
