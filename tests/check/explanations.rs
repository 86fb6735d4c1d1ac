//! What a learner is told: the line, the cause and the fix.

use serde_json::Value;

use crate::{check_groups, check_one, errors, fragment, vertex};

const PRECISION: &str = "precision mediump float;\n";

/// The one error of a fragment shader.
fn only_error(source: &str) -> Value {
    let file = check_one(fragment(source));
    let errors = errors(&file);
    assert_eq!(errors.len(), 1, "{errors:#?}");
    errors[0].clone()
}

/// The one error of a shader whose `main` has these statements from line 3.
fn error_in_main(statements: &str) -> Value {
    only_error(&format!("{PRECISION}void main() {{\n{statements}\n}}\n"))
}

#[track_caller]
fn assert_says(error: &Value, line: u64, words: &[&str]) {
    assert_eq!(error["line"], line, "{error:#}");
    let said = format!("{} {}", error["message"], error["help"]);
    assert!(words.iter().all(|word| said.contains(word)), "{error:#}");
}

#[test]
fn a_missing_semicolon_is_shown_on_the_line_that_lacks_it() {
    let error = error_in_main("float a = 1.0 // one\n\nfloat b = a;");
    assert_says(&error, 3, &["`;`"]);
    assert_eq!(error["column"], 14);
}

#[test]
fn slips_come_with_the_text_that_mends_them() {
    for (statement, mended) in [
        ("float x = 1;", "1.0"),
        ("float x = 1 / 2;", "1.0 / 2.0"),
        ("float x = 0.5; x = 4 * x;", "4.0"),
        ("int n = 2; float x = 0.5 / n;", "float(n)"),
        ("float x = smoothstep(0, 1, 0.5);", "smoothstep(0.0, 1.0, 0.5)"),
        ("gl_FragColor = vec3(1.0);", "vec4(vec3(1.0), 1.0)"),
        ("vec2 p = gl_FragCoord;", "gl_FragCoord.xy"),
        ("float radius = 1.0; float x = raduis;", "radius"),
        ("gl_fragColor = vec4(1.0);", "gl_FragColor"),
        ("float x = smoothStep(0.0, 1.0, 0.5);", "smoothstep"),
        ("flaot x = 1.0;", "float"),
        ("float x = frac(0.5);", "fract"),
        ("float4x4 m;", "mat4"),
        ("float x = 2.0f;", "2.0"),
        ("vec2 p = vec2（1.0);", "("),
    ] {
        assert_eq!(error_in_main(statement)["replacement"], mended, "{statement}");
    }
}

#[test]
fn independent_mistakes_are_all_reported() {
    let body = "float a = 1;\nvec3 b = vec3(a a);\nif (a > ) {\n  a = missing;\n}\nb.x = a\na = a % 2.0;";
    let file = check_one(fragment(format!("{PRECISION}void main() {{\n{body}\n}}")));
    let lines: Vec<_> = errors(&file).iter().map(|error| error["line"].as_u64().unwrap()).collect();
    assert_eq!(lines, [3, 4, 5, 6, 8, 9]);
}

#[test]
fn an_error_inside_a_macro_is_shown_where_it_is_used_and_offers_no_edit() {
    let error = only_error(&format!(
        "{PRECISION}#define TWICE(x) (2 * x)\nvoid main() {{\nfloat y = TWICE(0.5);\n}}"
    ));
    assert_eq!((&error["line"], &error["replacement"]), (&4.into(), &Value::Null));
}

#[test]
fn a_missing_precision_is_reported_once_with_the_line_to_add() {
    let error = only_error("uniform int n;\nuniform vec2 size;\nvoid main() { float x = size.x; }");
    assert_says(&error, 2, &["precision mediump float;"]);
}

#[test]
fn a_loop_limit_that_varies_is_offered_an_early_break() {
    let error = only_error(&format!(
        "{PRECISION}uniform int taps;\nvoid main() {{\nfor (int i = 0; i < taps; i++) {{}}\n}}"
    ));
    assert_says(&error, 4, &["if (i >= taps) break;", "300 es"]);
}

#[test]
fn a_misplaced_or_desktop_version_hides_what_follows_from_it() {
    let rest = "\nin vec2 uv;\nout vec4 color;\nvoid main() { color = vec4(uv, 0, 1); }";
    assert_says(&only_error(&format!("// mine\n#version 300 es\n{PRECISION}{rest}")), 2, &["line 1"]);
    assert_says(&only_error(&format!("#version 410 core{rest}")), 1, &["desktop", "300 es", "precision"]);
    assert_says(&only_error(&format!("{PRECISION}{rest}")), 3, &["#version 300 es"]);
}

#[test]
fn names_from_the_other_dialect_are_named_for_what_they_are() {
    let error = only_error(&format!("#version 300 es\n{PRECISION}void main() {{ gl_FragColor = vec4(1); }}"));
    assert_says(&error, 3, &["removed", "out vec4", "convert"]);
    assert_says(&error_in_main("float x = round(0.5);"), 3, &["3.00", "floor(x + 0.5)"]);
    assert_says(
        &error_in_main("float x = dFdy(0.5);"),
        3,
        &["#extension GL_OES_standard_derivatives : enable"],
    );
    assert_says(&error_in_main("float x = Math.cos(0.5);"), 3, &["JavaScript"]);
}

#[test]
fn a_global_from_a_uniform_is_accepted_with_a_note() {
    let source = format!(
        "{PRECISION}uniform float t;\nfloat wave = sin(t);\nvoid main() {{ gl_FragColor = vec4(wave); }}"
    );
    let file = check_one(fragment(source));
    assert_eq!(file["accepted"], true);
    assert_eq!(file["diagnostics"][0]["severity"], "note");
    assert_says(&file["diagnostics"][0], 3, &["`wave`", "main"]);
}

#[test]
fn a_sampler_may_be_called_texture_in_100() {
    let source = format!(
        "{PRECISION}uniform sampler2D texture;\nvoid main() {{ gl_FragColor = texture2D(texture, vec2(0)); }}"
    );
    assert_eq!(check_one(fragment(source))["accepted"], true);
}

#[test]
fn an_unmatched_varying_is_named_with_those_on_offer() {
    let pair = [
        vertex("varying vec2 spot, tint;\nvoid main() { spot = tint = vec2(0); gl_Position = vec4(0); }"),
        fragment(format!("{PRECISION}varying vec2 spots;\nvoid main() {{ gl_FragColor = spots.xyxy; }}")),
    ];
    let files = check_groups([&pair[..]]);
    assert_eq!([&files[0]["linked"], &files[1]["linked"]], [false, false]);
    assert_says(errors(&files[0])[0], 2, &["`spots`", "`spot`, `tint`"]);
}

#[test]
fn shaders_of_two_dialects_do_not_link() {
    let pair =
        [vertex("#version 300 es\nvoid main() { gl_Position = vec4(0); }"), fragment("void main() {}")];
    assert_eq!(errors(&check_groups([&pair[..]])[1])[0]["code"], "link-versions");
}
