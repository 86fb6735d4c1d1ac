use super::*;

#[test]
fn positions_uvs_and_the_mouse_count_from_the_top() {
    let shader = "struct Inputs { time: f32, resolution: vec2f, mouse: vec2f, gain: f32 }
        @group(0) @binding(0) var<uniform> inputs: Inputs;
        @fragment fn main(@builtin(position) at: vec4f, @location(0) uv: vec2f) -> @location(0) vec4f {
            let size = inputs.resolution;
            return vec4f(at.y / size.y, uv.y, inputs.mouse.y / size.y, inputs.time * inputs.gain * dpdy(at.y));
        }";
    let folder = Folder::with(&[("a.wgsl", shader)]);
    let words = "a.wgsl --time 2 --set gain=0.4 --mouse 0,5";
    assert_draws(&folder.picture(words), |_, v| [1.0 - v, 1.0 - v, 0.75, 0.8]);
    assert!(!folder.run(words).stdout.contains("gain"));
    assert!(folder.run("a.wgsl").stdout.contains("zero: gain"));
    assert!(folder.run("a.wgsl --set gain=1,2").stdout.contains("gives it 2"));
}

#[test]
fn a_vertex_function_may_list_its_own_corners_and_textures_are_upright() {
    let shader = "@group(0) @binding(0) var texture: texture_2d<f32>;
        @group(0) @binding(1) var smoothly: sampler;
        struct Out { @builtin(position) at: vec4f, @location(0) uv: vec2f }
        @vertex fn vs(@builtin(vertex_index) index: u32) -> Out {
            let corners = array(vec2f(0, 0), vec2f(1, 0), vec2f(0, 1), vec2f(0, 1), vec2f(1, 0), vec2f(1, 1));
            let uv = corners[index];
            return Out(vec4f(uv.x * 2 - 1, 1 - uv.y * 2, 0, 1), uv);
        }
        @fragment fn fs(in: Out) -> @location(0) vec4f { return textureSample(texture, smoothly, in.uv); }";
    let folder = Folder::with(&[("a.wgsl", shader)]);
    let ramp = Picture::from_fn(WIDTH, HEIGHT, |x, y| [x as u8 * 6, y as u8 * 12, 9, 255]);
    folder.write_png("ramp.png", &ramp);
    assert!(folder.picture("a.wgsl --texture ramp.png").difference(&ramp).max_difference <= 1);
}

#[test]
fn a_slip_is_shown_in_the_wgsl() {
    let folder =
        Folder::with(&[("a.wgsl", "@fragment fn main() -> @location(0) vec4f {\n return vec4f(nope);\n}")]);
    assert_eq!(first_finding(&folder.run("a.wgsl")), ("wgsl-undeclared".into(), "a.wgsl".into(), 2));
}

#[test]
fn depths_run_from_0_as_in_webgpu() {
    let fragment = "@fragment fn fs(@builtin(position) at: vec4f) -> @location(0) vec4f { return vec4f(at.z, 0, 0, 1); }";
    let vertex =
        "@vertex fn vs(@location(0) at: vec2f) -> @builtin(position) vec4f { return vec4f(at * 2, 0.4, 2); }";
    let folder = Folder::with(&[("alone.wgsl", fragment), ("both.wgsl", &format!("{vertex}{fragment}"))]);
    assert_draws(&folder.picture("alone.wgsl"), |_, _| [0.0, 0.0, 0.0, 1.0]);
    assert_draws(&folder.picture("both.wgsl"), |_, _| [0.2, 0.0, 0.0, 1.0]);
}

#[test]
fn bit_functions_work_and_what_es3_lacks_is_refused_at_its_own_line() {
    let holds = [
        "all(countOneBits(vec2u(0xf0f0u, 0xffffffffu) + u) == vec2u(8, 32))",
        "reverseBits(6u + u) == 0x60000000u",
        "all(firstTrailingBit(vec2i(40, 0) + i) == vec2i(3, -1))",
        "all(firstLeadingBit(vec3i(40, -9, -1) + i) == vec3i(5, 3, -1))",
        "firstLeadingBit(0x80000001u + u) == 31u",
        "extractBits(0xe0 + i, 4u, 4u) == -2 && extractBits(0xe0u + u, 4u, 4u) == 14u",
        "insertBits(0xffffu + u, 2u, 4u, 8u) == 0xf02fu",
        "abs(ldexp(1.5, 3 + i) - 12.0) < 0.001",
    ];
    let shader = format!(
        "@fragment fn fs(@builtin(position) at: vec4f) -> @location(0) vec4f {{
            let u = u32(at.x / 1000); let i = i32(u); return vec4f(f32({}));
        }}",
        holds.join(" && ")
    );
    let gather = "@group(0) @binding(0) var t: texture_2d<f32>; @group(0) @binding(1) var s: sampler;
        @fragment fn fs() -> @location(0) vec4f {
            return textureGather(0, t, s, vec2f(0.5));
        }";
    let folder = Folder::with(&[("bits.wgsl", &shader), ("gather.wgsl", gather)]);
    assert_draws(&folder.picture("bits.wgsl"), |_, _| [1.0; 4]);
    assert_eq!(
        first_finding(&folder.run("gather.wgsl")),
        ("wgsl-untranslatable".into(), "gather.wgsl".into(), 3)
    );
}
