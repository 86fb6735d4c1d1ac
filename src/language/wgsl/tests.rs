use super::*;

const PAIR: &str = "
struct Paint { tint: vec3f, time: f32, turn: mat3x3f, stops: array<vec4f, 2>, count: u32, paint: f32 }
@group(0) @binding(0) var<uniform> paint: Paint;
@group(0) @binding(1) var photo0: texture_2d<f32>;
@group(0) @binding(2) var linear: sampler;
override gain: f32 = 2.0;
struct Out { @builtin(position) at: vec4f, @location(0) uv: vec2f }
@vertex fn vs(@location(0) position: vec2f, @builtin(instance_index) i: u32) -> Out {
    return Out(vec4f(position * paint.time, f32(i), 1.0), position);
}
@fragment fn fs(in: Out) -> @location(0) vec4f {
    return textureSample(photo0, linear, in.uv) * paint.tint.x * in.at.y * gain;
}";

fn errors(text: &str) -> Vec<(String, u32, Option<String>)> {
    let found = check(&Source::new("a.wgsl", text));
    found.into_iter().map(|error| (error.code.into(), error.place.unwrap().line, error.replacement)).collect()
}

#[test]
fn both_stages_use_the_authors_names() {
    let translation = translate(&Source::new("a.wgsl", PAIR)).unwrap();
    let (vertex, fragment) = (translation.vertex.unwrap(), translation.fragment);
    for stage in [&vertex, &fragment] {
        assert!(stage.text().starts_with("#version 300 es\n"));
        assert!(stage.text().contains("uniform paint { Paint u_paint; };"), "{}", stage.text());
        assert!(stage.text().contains(" vec2 v_uv;"));
    }
    assert!(vertex.text().contains("layout(location = 0) in vec2 a_position;"));
    assert!(!vertex.text().contains("uniform uint") && !vertex.text().contains(HEIGHT_UNIFORM));
    assert!(fragment.text().contains("sampler2D photo0;"));
    assert!(fragment.text().contains("uniform float u_target_height;"));
}

#[test]
fn blocks_are_laid_out_by_std140() {
    let translation = translate(&Source::new("a.wgsl", PAIR)).unwrap();
    let block = &translation.blocks[0];
    let starts: Vec<_> =
        block.members.iter().map(|member| (member.name.as_str(), member.offsets[0])).collect();
    assert_eq!(
        starts,
        [("tint", 0), ("time", 12), ("turn", 16), ("stops", 64), ("count", 96), ("paint", 100)]
    );
    assert_eq!((block.size, block.members[2].offsets[3], translation.warnings.len()), (112, 32, 0));
    let two_rows = translate(&Source::new("a.wgsl", &PAIR.replace("mat3x3f", "mat2x2f"))).unwrap();
    assert_eq!(two_rows.warnings[0].code, "wgsl-layout");
}

#[test]
fn slips_are_shown_on_their_own_line() {
    let mended = |code: &str, line, with: &str| [(code.to_owned(), line, Some(with.to_owned()))];
    assert_eq!(errors("fn f() {\n let a = 1 // 一\n let b = 2;\n}"), mended("wgsl-syntax", 2, ";"));
    assert_eq!(errors("fn f() {\n let a: float = 1;\n}"), mended("wgsl-undeclared", 2, "f32"));
    assert_eq!(errors("fn f(color: f32) {\n let a = colour;\n}"), mended("wgsl-undeclared", 2, "color"));
    assert_eq!(errors("\n@fragment fn f() -> vec4f { return vec4f(); }"), [("wgsl-invalid".into(), 2, None)]);
}

#[test]
fn types_are_spelt_as_in_wgsl() {
    assert_eq!(errors("fn f() {\n vec3 a = vec3f();\n}")[0].2.as_deref(), Some("var a: vec3f"));
    assert_eq!(errors("fn f(a: vec2f) -> vec4f {\n return a;\n}")[0].1, 2);
    let found = check(&Source::new("a.wgsl", "fn f(a: vec2f, b: i32) { let c = a * b; }"));
    let message = found[0].message.get(crate::Lang::En);
    assert!(message.ends_with("with `vec2<f32>` and `i32`"), "{message}");
}

#[test]
fn what_es_cannot_run_is_still_valid_wgsl() {
    let text = "@group(0) @binding(0) var<storage> all: array<vec4f>;
                @fragment fn fs() -> @location(0) vec4f { return all[0]; }";
    assert_eq!(errors(text), []);
    let refusal = translate(&Source::new("a.wgsl", text)).unwrap_err();
    assert_eq!((&*refusal.code, refusal.place.unwrap().line), ("wgsl-untranslatable", 2));
}

#[test]
fn long_chains_work_up_to_the_limit_and_are_refused_past_it() {
    let shader =
        |body: String| format!("@fragment fn f(@location(0) x: f32) -> @location(0) vec4f {{ {body} }}");
    let sum = |terms| shader(format!("return vec4f(x{});", "+x".repeat(terms)));
    let choice = |arms| shader(format!("if x<0 {{}} {} return vec4f();", "else if x<0 {}".repeat(arms)));
    for text in [sum(240), choice(100)] {
        assert!(translate(&Source::new("a.wgsl", &text)).is_ok());
    }
    for text in [sum(990), choice(990)] {
        assert_eq!(errors(&text), []);
        assert_eq!(translate(&Source::new("a.wgsl", &text)).unwrap_err().code, "wgsl-untranslatable");
    }
    for text in [sum(100_000), choice(50_000)] {
        assert_eq!(errors(&text)[0].0, "wgsl-limit");
    }
}
