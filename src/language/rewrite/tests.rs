use super::convert;
use crate::diagnostic::Lang;
use crate::language::glsl::guess_stage;
use crate::language::{Dialect, Source};

fn converted(text: &str, to: Dialect) -> (String, Vec<String>) {
    let result = convert(&Source::new("a", text), guess_stage(text), to);
    let said = result.diagnostics.iter().map(|each| each.message.get(Lang::En).to_owned()).collect();
    (result.source.unwrap_or_else(|| panic!("{:?}", result.diagnostics)).text().to_owned(), said)
}

#[test]
fn going_up_keeps_comments_macros_and_layout() {
    let old = "// 标题\n#extension GL_OES_standard_derivatives : enable\nprecision mediump float;\n\
        #define AT(p)  texture2D(texture, p)\nuniform sampler2D texture;\nvarying vec2 v; // uv\n\n\
        // Paints.\nvoid main() {\n#ifdef GL_OES_standard_derivatives\n\tgl_FragColor = AT(fwidth(v));\n#endif\n}\n";
    let new = "#version 300 es\n// 标题\nprecision mediump float;\n\
        #define AT(p)  texture(texture_, p)\nuniform sampler2D texture_;\nin vec2 v; // uv\n\n\
        out vec4 fragColor;\n\n// Paints.\nvoid main() {\n#ifdef GL_ES\n\tfragColor = AT(fwidth(v));\n#endif\n}\n";
    let (text, said) = converted(old, Dialect::Es300);
    assert_eq!(text, new);
    assert!(matches!(&said[..], [only] if only.starts_with("`texture` is now `texture_`")));
}

#[test]
fn only_the_users_own_overload_is_renamed() {
    let old = "float inverse(float x) { return 1.0 / x; }\nint abs(int x) { return x; }\n\
        void main() { gl_Position = vec4(inverse(abs(2.0)), abs(1), 0, 1); }";
    let (text, _) = converted(old, Dialect::Es300);
    assert!(text.contains("vec4(inverse_(abs(2.0)), abs_(1), 0, 1)"), "{text}");
}

#[test]
fn computed_globals_move_into_main_in_order() {
    let old = "uniform float sample;\nfloat a = sample * 2.0, one = 1.0, b = a + one;\nvoid main() {\n  gl_Position = vec4(b);\n}";
    let new = "#version 300 es\nuniform float sample_;\nfloat a, one = 1.0, b;\n\
        void main() {\n  a = sample_ * 2.0;\n  b = a + one;\n  gl_Position = vec4(b);\n}";
    assert_eq!(converted(old, Dialect::Es300).0, new);
}

#[test]
fn going_down_tells_the_output_from_a_parameter_of_its_name() {
    let old = "#version 300 es\nprecision highp float;\nuniform samplerCube sky;\nin vec3 v;\nout vec4 o;\n\
        void f(out vec4 o) { o = textureLod(sky, round(v), 1.0f); }\nvoid main() { f(o); }";
    let new = "#extension GL_EXT_shader_texture_lod : enable\nprecision highp float;\nuniform samplerCube sky;\n\
        varying vec3 v;\nhighp vec3 round(highp vec3 x) { return floor(x + 0.5); }\n\n\
        void f(out vec4 o) { o = textureCubeLodEXT(sky, round(v), 1.0); }\nvoid main() { f(gl_FragColor); }";
    assert_eq!(converted(old, Dialect::Es100).0, new);
}

#[test]
fn going_down_points_at_each_obstacle_on_the_users_own_line() {
    let old = "#version 300 es\nprecision highp float;\nuniform int n;\nout vec4 o;\nvoid main() {\n\
        int odd = n % 2;\nfor (int i = 0; i < n; i++) {}\no = vec4(odd);\n}";
    let result = convert(&Source::new("a", old), guess_stage(old), Dialect::Es100);
    assert!(result.source.is_none());
    let lines: Vec<u32> = result.diagnostics.iter().map(|each| each.place.as_ref().unwrap().line).collect();
    assert_eq!(lines, [6, 7]);
}

#[test]
fn a_page_must_ask_for_an_extension_before_its_shader_can_enable_it() {
    use crate::language::Stage;
    use crate::language::glsl::{Enabled, analyze_with};
    let text =
        "#extension GL_OES_standard_derivatives : enable\nvoid main() { gl_FragColor = vec4(dFdx(1.0)); }";
    let findings = |asked: &str| {
        let enabled = Enabled::only(|name| name == asked);
        analyze_with(&Source::new("a", text), Stage::Fragment, Dialect::Es100, enabled).diagnostics
    };
    assert!(findings("OES_standard_derivatives").is_empty());
    let error = findings("EXT_frag_depth").into_iter().find(|finding| finding.is_error()).unwrap();
    assert_eq!((&*error.code, error.call.as_deref()), ("extension-not-enabled", Some("getExtension")));
}

#[test]
fn what_a_macro_declares_starts_at_zero_too() {
    let text = "#define t time\n#define BODY { vec2 a[2]; o += a[1].x; }\nuniform float u; float late = u;\n\
        void f(out float o) BODY\nvoid main() { float t; f(t); gl_Position = vec4(t + late); }";
    let source = Source::new("a", text);
    let analysis = crate::language::glsl::analyze(&source, guess_stage(text), Dialect::Es100);
    let (browser_numbers, upgrade, desktop) = (true, false, false);
    let written =
        super::DriverText { source: &source, analysis: &analysis, browser_numbers, upgrade, desktop }.write();
    let written = super::from_driver(&written);
    for zeroed in ["time = float(0)", "{ o = float(0);", "a[1] = vec2(0);", "late = u; main();"] {
        assert!(written.contains(zeroed), "{zeroed} in {written}");
    }
}
