use super::check;
use crate::diagnostic::Diagnostic;
use crate::language::glsl::{analyze, dialect_of, guess_stage};
use crate::language::{Source, Stage};

fn lints(text: &str, stage: Stage) -> Vec<Diagnostic> {
    let source = Source::new("a", text);
    let analysis = analyze(&source, stage, dialect_of(text));
    assert!(analysis.accepted(), "{text}\n{:?}", analysis.diagnostics);
    check(&source, &analysis)
}

fn fragment(body: &str) -> Vec<Diagnostic> {
    let helpers = "void paint() { gl_FragColor = vec4(1.0); } void give(out float v) { v = 1.0; }";
    let helpers = if body.contains("paint") || body.contains("give") { helpers } else { "" };
    let text = format!(
        "precision mediump float; uniform float u; uniform int n; {helpers} void main() {{ {body} }}"
    );
    lints(&text, Stage::Fragment)
}

fn codes(found: &[Diagnostic]) -> Vec<&str> {
    found.iter().map(|diagnostic| &*diagnostic.code).collect()
}

#[test]
fn each_mistake_gets_one_finding() {
    for (body, code) in [
        ("float x = u;", "output-never-written"),
        ("if (u > 0.0) gl_FragColor = vec4(1.0);", "output-not-always-written"),
        ("if (u > 0.0) return; gl_FragColor = vec4(1.0);", "output-not-always-written"),
        ("if (u > 0.0) paint();", "output-not-always-written"),
        ("gl_FragColor.rgb = vec3(u);", "output-not-always-written"),
        ("vec3 c; c += u; c *= 2.0; gl_FragColor = vec4(c, 1.0);", "read-before-set"),
        ("vec3 c; c.rg = vec2(u); gl_FragColor = vec4(c, 1.0);", "read-before-set"),
        ("float x; if (u > 0.0) x = 1.0; gl_FragColor = vec4(x);", "read-before-set"),
        (
            "float s; for (int i = 0; i < 3; i++) { if (u > 0.0) s += u; } gl_FragColor = vec4(s);",
            "read-before-set",
        ),
        ("gl_FragColor = vec4(float(n / 10));", "integer-division"),
        ("vec3 c; if (u > 0.0) { vec3 c = vec3(1.0); } gl_FragColor = vec4(c, 1.0);", "hidden-variable"),
        ("gl_FragColor = vec4(smoothstep(u + 0.1, u, 0.5));", "reversed-smoothstep"),
        ("gl_FragColor = vec4(fract(sin(u) * 43758.5));", "mediump-overflow"),
    ] {
        assert_eq!(codes(&fragment(body)), [code], "{body}");
    }
}

#[test]
fn correct_shaders_get_none() {
    for body in [
        "if (u > 0.0) discard; else gl_FragColor = vec4(1.0);",
        "if (u > 0.0) { paint(); return; } gl_FragColor = vec4(0.0);",
        "gl_FragColor.rgb = vec3(u); gl_FragColor[3] = 1.0;",
        "float x; give(x); gl_FragColor = vec4(x);",
        "float x; if (u > 0.0) x = 1.0; gl_FragColor = vec4(u > 0.0 ? x : 0.0);",
        "float d; for (int i = 0; i < 9; i++) { d = u; if (d < 0.1) break; } gl_FragColor = vec4(d);",
        "float last, s = 0.0; for (int i = 0; i < 9; i++) { if (i > 0) s += last; last = u; } gl_FragColor = vec4(s);",
        "float a[2]; a[0] = u; a[1] = u; gl_FragColor = vec4(a[1], float(6 / 3), smoothstep(0.1, 0.2, u), 1.0);",
        "float x = u; { float x = 2.0; gl_FragColor = vec4(x); }",
        "highp float h = u; gl_FragColor = vec4(fract(sin(h) * 43758.5));",
    ] {
        assert_eq!(codes(&fragment(body)), [""; 0], "{body}");
    }
}

#[test]
fn whole_shaders() {
    let es300 = "#version 300 es\nprecision highp float; out vec4 o; uniform int n;";
    for (text, expected) in [
        ("varying vec2 v; void main() { gl_Position = vec4(1.0); }", &["varying-never-written"][..]),
        ("attribute vec4 a; void main() {}", &["output-never-written"]),
        ("varying vec2 v; void main() { vec2 v = vec2(1.0); gl_Position = v.xyxy; }", &["hidden-variable"]),
        (
            &format!("{es300} float f() {{ if (n > 0) return 1.0; }} void main() {{ o = vec4(f()); }}"),
            &["missing-return"],
        ),
        (
            &format!(
                "{es300} float f() {{ switch (n) {{ case 0: return 1.0; default: return 0.0; }} }} void main() {{ o = vec4(f()); }}"
            ),
            &[],
        ),
        (
            &format!(
                "{es300} float f() {{ while (true) {{ if (n > 0) return 1.0; }} }} void main() {{ o = vec4(f()); }}"
            ),
            &[],
        ),
        (&format!("{es300} void main() {{ o = vec4(n % 4, n / 4, 0, 1); }}"), &[]),
    ] {
        assert_eq!(codes(&lints(text, guess_stage(text))), expected, "{text}");
    }
}

#[test]
fn fixes_are_offered() {
    let offered = |body| fragment(body).remove(0).replacement.unwrap();
    assert_eq!(offered("gl_FragColor = vec4(1 / 2);"), "1.0 / 2.0");
    assert_eq!(offered("gl_FragColor = vec4(smoothstep(0.2, 0.1, u));"), "(1.0 - smoothstep(0.1, 0.2, u))");
}
