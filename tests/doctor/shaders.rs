//! Shader files that compile, and then draw one flat colour.

use rayon::prelude::*;

use crate::common::draw;
use crate::sound::source;

/// The severity and code of the first finding, words that it says, and the body of `main`. It points at `// here`.
const FAULTS: &[(&str, &str, &str)] = &[
    (
        "warning coordinates-in-pixels",
        "`d` counts pixels",
        "float d = distance(gl_FragCoord.xy, vec2(0.5));\nc = vec3(1.0 - smoothstep(0.2, 0.21, d)); // here",
    ),
    (
        "warning coordinates-in-pixels",
        "`gl_FragCoord.xy` runs",
        "c = vec3(0.2, 0.3, 0.9);\nif (gl_FragCoord.x < 0.5) // here\nc = vec3(1.0);",
    ),
    (
        "warning coordinates-in-pixels",
        "`p` counts",
        "vec2 p = gl_FragCoord.xy - 0.5 * u_resolution;\nc = vec3(step(dot(p, p) * 4.0, 0.3)); // here",
    ),
    ("warning coordinates-in-pixels", "`gl_FragCoord` counts", "c = vec3(1.0 - length(gl_FragCoord.xy));"),
    (
        "warning color-not-finite",
        "NaN",
        "float a = uv.x * uv.x;\na += 0.1;\na -= 0.5;\nc = vec3(sqrt(a)); // here",
    ),
    (
        "warning multiplied-by-zero",
        "by `c`",
        "c = vec3(0.0);\nfloat d = step(0.3, length(uv));\nc *= d; // here\nc *= 0.5;",
    ),
    ("warning divided-by-zero", "`count`", "float count = 0.0;\nc = vec3(uv, 0.5) / count; // here"),
    ("warning no-effect", "drops it", "c = vec3(0.0);\nmix(c, vec3(1.0), uv.x); // here"),
    (
        "note picture-lost",
        "`d` runs from 49",
        "float d = distance(uv, vec2(400.0, 300.0));\nfloat disc = step(d, 100.0); // here\nc = vec3(uv, 1.0) * disc;",
    ),
    (
        "note picture-lost",
        "`cell` comes out as (0, 0)",
        "vec2 cell = floor(uv); // here\nc = vec3(cell, 0.4);",
    ),
    (
        "note picture-lost",
        "runs at no pixel",
        "c = vec3(0.0);\nif (uv.x > 0.6 && uv.x < 0.4)\nc = vec3(1.0); // here",
    ),
    ("note picture-lost", "throws away", "c = vec3(uv, 0.5);\nc = vec3(0.0); // here"),
    ("note picture-lost", "`color` is worked out", "c = vec3(0.0);\nvec3 color = vec3(uv, 0.5); // here"),
    ("note color-too-dark", "at most 0.003", "c = vec3(uv, 0.5) / 255.0;"),
    ("warning color-out-of-range", "not to 255", "float r = 200.0, g = 80.0;\nc = vec3(r, g, 40.0);"),
    ("warning color-out-of-range", "picture is flat", "c = vec3(gl_FragCoord.xy * u_resolution, 0.0);"),
];

const WHOLE_FILES: &[(&str, &str, &str)] = &[
    (
        "warning no-effect",
        "copy of `c`",
        "precision highp float;\nvoid paint(vec3 c) { c.r = gl_FragCoord.x; }
void main() {\nvec3 color = vec3(0.0);\npaint(color); // here\ngl_FragColor = vec4(color, 1.0);\n}",
    ),
    (
        "note picture-lost",
        "`ring(…)` comes out as 0",
        "precision highp float;\nuniform vec2 u_resolution;
float ring(vec2 p) {\nreturn step(2.0, length(p)); // here\n}
void main() {\ngl_FragColor = vec4(vec3(ring(gl_FragCoord.xy / u_resolution)), 1.0);\n}",
    ),
    (
        "warning uniform-never-set",
        "did you mean `u_resolution`",
        "precision highp float;\nuniform vec2 u_resolutoin; // here
void main() {\ngl_FragColor = vec4(gl_FragCoord.xy / u_resolutoin, 0.0, 1.0);\n}",
    ),
    (
        "warning coordinates-in-pixels",
        "`p` counts pixels",
        "void mainImage(out vec4 o, vec2 p) {
float disc = step(length(p - 0.5), 0.3); // here\no = vec4(vec3(disc), 1.0);\n}",
    ),
    (
        "warning output-never-written",
        "`o`",
        "void mainImage(out vec4 o, vec2 p) { // here\nvec3 c = p.xyx;\n}",
    ),
    (
        "error hidden-variable",
        "new `color`",
        "#version 300 es\nprecision highp float;\nout vec4 color;
void main() {\nvec4 color = vec4(1.0); // here\n}",
    ),
];

fn check(kind: &str, words: &str, text: &str) {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("a.frag");
    std::fs::write(&file, text).unwrap();
    let report = draw(&[file.to_str().unwrap(), "--size", "96x64"]).1.json();
    let first = &report["diagnostics"][0];
    let said = ["severity", "code"].map(|field| first[field].as_str().unwrap_or_default()).join(" ");
    let line = text.lines().position(|line| line.ends_with("// here")).map(|index| index as u64 + 1);
    let is_placed = line.is_none_or(|line| first["line"] == line);
    assert!(said == kind && is_placed && first.to_string().contains(words), "{text}\n{first:#}");
}

#[test]
fn a_flat_picture_is_traced_to_the_line_that_loses_it() {
    FAULTS.par_iter().for_each(|(kind, words, body)| check(kind, words, &source(body)));
    WHOLE_FILES.par_iter().for_each(|(kind, words, text)| check(kind, words, text));
}
