//! Faults inside a shader whose picture looks plausible, each beside a sound shader that resembles it.

use rayon::prelude::*;

use crate::{Folder, HEAD};

/// The first finding, words that it says, what comes before `main`, and its body. It points at `// here`.
/// Between `«` and `»` stand the fault and, after `¦`, its mend.
const CASES: &[(&str, &str, &str, &str)] = &[
    (
        "warning undefined-argument",
        "base of `pow`",
        "",
        "c.r = 4.0 * pow(«uv.x - 0.5¦abs(uv.x - 0.5)», 2.0); // here",
    ),
    (
        "note undefined-argument",
        "hides it",
        "",
        "c.r = max(sqrt(«uv.x - 0.5¦max(uv.x - 0.5, 0.0)»), 0.0); // here",
    ),
    ("warning undefined-argument", "`acos`", "", "c.r = min(acos(«uv.x * 2.0¦uv.x»), 1.0); // here"),
    ("warning undefined-argument", "`clamp`", "", "c.r = clamp(«0.0, 1.0, uv.x¦uv.x, 0.0, 1.0»); // here"),
    (
        "warning undefined-argument",
        "zero vector",
        "float h(vec2 p) { return sin(7.0 * p.x) + p.y; }",
        "vec2 e = vec2(«0.0¦0.01», 0.0);\nvec2 n = normalize(vec2(h(uv + e) - h(uv), h(uv + e.yx) - h(uv))); // here\nc.r = max(n.x, 0.0);",
    ),
    (
        "warning divided-by-zero",
        "`i` is 0",
        "",
        "c.r = 0.0;\nfor (float i = «0.0¦1.0»; i < 3.0; i++)\nc.r += 0.4 - 0.4 * smoothstep(0.0, 1.0, fract(uv.x + 1.0 / i) + 0.5); // here",
    ),
    (
        "note not-normalized",
        "only about",
        "float h(vec2 p) { return length(p - 0.5); }",
        "vec2 e = vec2(0.001, 0.0);\nvec2 n = «¦normalize»(vec2(h(uv + e) - h(uv), h(uv + e.yx) - h(uv))); // here\nc.r = dot(n, vec2(0.6, 0.8));",
    ),
    (
        "warning loop-leaves-at-once",
        "first turn",
        "",
        "float t = 0.0;\nfor (int i = 0; i < 9; i++) {\nfloat d = 1.0 + uv.x - t;\nif (d «>¦<» 0.01) break; // here\nt += 0.5 * d;\n}\nc.r = 0.5 * t;",
    ),
    (
        "warning loop-leaves-at-once",
        "before the loop's first",
        "",
        "for (int i = 0; i «>¦<» 4; i++) // here\nc.r *= 0.8;",
    ),
    (
        "warning sum-overwritten",
        "`sum`",
        "",
        "float sum = 0.0;\nfor (float i = 1.0; i < 5.0; i++)\nsum «=¦+=» sin(9.0 * uv.x * i) / i; // here\nc.r = sum;",
    ),
    (
        "warning sum-overwritten",
        "`t`",
        "float map(vec3 p) { return length(p - vec3(0.5, 0.5, 2.0)) - 1.0; }",
        "float t = 0.0;\nfor (int i = 0; i < 9; i++) {\nfloat d = map(vec3(uv, 0.0) + vec3(0.0, 0.0, 1.0) * t);\nt «=¦+=» d; // here\n}\nc.r = 0.5 * t;",
    ),
    ("note branch-never-runs", "true at no pixel", "", "if (uv.x > «1.5¦0.5») // here\nc = vec3(1.0);"),
    (
        "note branch-never-runs",
        "`phase` is never above 1",
        "float beat(float phase) {\nif (phase > «128.0¦0.5») return 1.0; // here\nreturn phase;\n}",
        "c.r = beat(0.5 + 0.5 * sin(9.0 * uv.x));",
    ),
    (
        "warning sum-overwritten",
        "`sum`",
        "",
        "float sum = 0.0;\nfor (float i = 1.0; i < 5.0; i++) {\nif (uv.x * i < 2.0)\nsum «=¦+=» fract(9.0 * uv.x * i); // here\n}\nsum /= 4.0;\nc.r = sum;",
    ),
    (
        "warning sum-overwritten",
        "`t`",
        "",
        "float t = 0.0, stride = uv.y;\nfor (int i = 0; i < 4; i++) {\nc.r += 0.1 * sin(9.0 * t);\nt «=¦+=» stride; // here\n}",
    ),
    (
        "warning missing-inout",
        "`a` is a copy",
        "void axes(vec2 p, «¦out »vec2 a, out vec2 b) { // here\na = p.yx;\nb = 1.0 - a;\n}",
        "vec2 a = vec2(0.0), b = vec2(0.0);\naxes(uv, a, b);\nc.rg = a * b + uv;",
    ),
    (
        "warning missing-inout",
        "`n` is a copy",
        "bool disc(vec2 p, «¦inout »vec3 n) { // here\nif (length(p) > 0.4) return false;\nn = vec3(p, 0.5);\nreturn true;\n}",
        "vec3 n = vec3(0.0);\nif (disc(uv - 0.5, n)) c = n + 0.5;",
    ),
    (
        "warning color-out-of-range",
        "(250, 120, 0)",
        "",
        "if (uv.x > 0.5) c = vec3(250.0, 120.0, 0.0)«¦ / 255.0»; // here",
    ),
];

/// What is undefined or never runs in these does no harm, or is so only for now.
const SOUND: &[&str] = &[
    "float t = 0.0;\nfor (int i = 0; i < 3; i++) {\nt = 2.0 * uv.y;\nc.r += 0.1 * t;\n}",
    "float h = 0.1 - dot(uv - 0.5, uv - 0.5), root = sqrt(h);\nif (h > 0.0) c.r = root;",
    "vec2 far = 1.0 / vec2(uv.x + 0.5, floor(uv.y));\nc.r = 0.4 * min(far.x, far.y);",
    "c.r = max(0.0, 1.0 - fract(uv.x / (u_time * 2.0)));",
    "float t = u_time;\nif (uv.x < t - 1.0) c = vec3(1.0);",
    "if (distance(gl_FragCoord.xy, vec2(70.5, 70.5)) < 0.5) c = vec3(1.0);",
    "for (int i = 0; i < 8; i++) {\nif (i >= 1) break;\nc.r += 0.1;\n}",
    "vec2 nearest;\nfloat best = 1e9;\nfor (float i = 0.0; i < 3.0; i++) {\nvec2 at = vec2(0.3 * i);\nif (distance(uv, at) < best) { best = distance(uv, at); nearest = at; }\n}\nc.rg = nearest;",
];

fn findings(before: &str, body: &str) -> (String, Vec<serde_json::Value>) {
    let time = if body.contains("u_time") { "uniform float u_time;" } else { "" };
    let text = format!(
        "{HEAD}uniform vec2 u_resolution;{time}\n{before}\nvoid main() {{
vec2 uv = gl_FragCoord.xy / u_resolution;\nvec3 c = vec3(uv, 0.5);\n{body}\ngl_FragColor = vec4(c, 1.0);\n}}\n"
    );
    let folder = Folder::with(&[("a.frag", &text)]);
    let output = crate::common::Output::of(
        crate::common::command().arg("run").arg(folder.path("a.frag")).args(["--size", "200x150", "--json"]),
    );
    (text, output.json()["diagnostics"].as_array().unwrap().clone())
}

/// The text with the fault (0) or with its mend (1).
fn choose(text: &str, which: usize) -> String {
    let parts = text.split(['«', '»']).enumerate();
    parts
        .map(|(index, part)| if index % 2 == 0 { part } else { part.split('¦').nth(which).unwrap() })
        .collect()
}

#[test]
fn each_fault_is_named_at_its_line_and_its_mend_is_not() {
    CASES.par_iter().for_each(|(kind, words, before, body)| {
        let (text, found) = findings(&choose(before, 0), &choose(body, 0));
        let first = found.first().unwrap_or_else(|| panic!("nothing found in\n{text}"));
        let said = ["severity", "code"].map(|field| first[field].as_str().unwrap()).join(" ");
        let line = text.lines().position(|line| line.ends_with("// here")).unwrap() + 1;
        assert!(
            said == *kind && first["line"] == line && first.to_string().contains(words),
            "{text}\n{first:#}"
        );
        let (text, found) = findings(&choose(before, 1), &choose(body, 1));
        assert!(found.is_empty(), "{text}\n{found:#?}");
    });
}

#[test]
fn our_own_buffers_and_quad_get_no_finding() {
    let buffered =
        "uniform sampler2D u_buffer0;\nvoid main() {\nvec2 p = gl_FragCoord.xy / 40.0;\n#ifdef BUFFER_0
gl_FragColor = vec4(p, 0.3, 1.0);\n#else\ngl_FragColor = texture2D(u_buffer0, p);\n#endif\n}";
    let numbered = "attribute vec2 position;\nattribute float vertexId;\nvarying float shade;
void main() { shade = vertexId / 3.0; gl_Position = vec4(position, 0.0, 1.0); }";
    let folder = Folder::with_color("varying float shade;", "vec4(shade, 0.5, 0.5, 1.0)");
    folder.write("a.vert", numbered);
    folder.write("b.frag", format!("{HEAD}{buffered}"));
    for files in ["a.frag a.vert", "b.frag"] {
        assert_eq!(folder.run(files).json()["diagnostics"], serde_json::json!([]), "{files}");
    }
    crate::assert_draws(&folder.picture("a.frag a.vert"), |u, v| [(u + 2.0 * v) / 3.0, 0.5, 0.5, 1.0]);
}

#[test]
fn what_does_no_harm_is_not_reported() {
    SOUND.par_iter().for_each(|body| {
        let (text, found) = findings("", body);
        assert!(found.is_empty(), "{text}\n{found:#?}");
    });
}
