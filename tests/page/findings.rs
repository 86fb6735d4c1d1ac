//! Findings about a page, and where they point.

use base64::Engine;

use super::*;

/// As `severity code file:line:column`.
fn all(site: &Site) -> Vec<String> {
    let (_, report) = site.run(&[]);
    let brief = |one: &Value| {
        let [severity, code, file] =
            ["severity", "code", "file"].map(|key| one[key].as_str().unwrap_or_default());
        format!("{severity} {code} {file}:{}:{}", one["line"], one["column"])
    };
    report["diagnostics"].as_array().unwrap().iter().map(brief).collect()
}

fn first(site: &Site) -> String {
    all(site).into_iter().next().unwrap_or_default()
}

fn place(finding: &str) -> &str {
    finding.rsplit(' ').next().unwrap()
}

const COMPILE: &str = "const gl = document.createElement('canvas').getContext('webgl'), shader = gl.createShader(gl.FRAGMENT_SHADER);
gl.shaderSource(shader, text); gl.compileShader(shader);
if (!gl.getShaderParameter(shader, gl.COMPILE_STATUS)) throw new Error(gl.getShaderInfoLog(shader));";

#[test]
#[ignore = "needs Chromium"]
fn a_shader_s_error_is_at_the_line_and_column_where_it_was_written() {
    let module = "<script type=module>import { text } from './lib/shader.js';";
    for (top, files, expected) in [
        ("<script>const text = `void main() {\n  gl_FragColor = rde;\n}`;", &[][..], "page.html:2:18"),
        ("<script>const text = `void main() { gl_FragColor = rde; }`;", &[], "page.html:1:52"),
        (
            "\u{feff}<!-- 颜色 -->\r\n<script id=fs type=x-shader>\r\n\tvoid main() {\r\n\t\tgl_FragColor = rde;\r\n\t}\r\n</script><script>const text = fs.text.trim();",
            &[],
            "page.html:4:18",
        ),
        (
            module,
            &[(
                "lib/shader.js",
                "export const text = 'void main() {\\n' +\n  '  gl_FragColor = rde;\\n' +\n  '}\\n';",
            )],
            "lib/shader.js:2:21",
        ),
        (
            "<script type=module>const text = await (await fetch('red.frag')).text();",
            &[("red.frag", "// red\nvoid main() {\n  gl_FragColor = rde;\n}\n")],
            "red.frag:3:18",
        ),
    ] {
        let site = Site::new(files);
        site.write("page.html", format!("{top}\n{COMPILE}</script>"));
        let found = all(&site);
        assert_eq!(place(&found[0]), expected, "{found:?}");
        assert!(found[1].starts_with("error uncaught-exception"), "{found:?}");
        assert!(!site.path("out.png").exists());
    }
}

#[test]
#[ignore = "needs Chromium"]
fn a_call_is_at_her_line_on_a_page_of_one_line_past_a_library_and_through_a_source_map() {
    let top =
        "<!doctype html><canvas></canvas><script>gl = document.querySelector('canvas').getContext('webgl');";
    let one_line = Site::new(&[("page.html", &format!("{top} /* 😀 */ gl.drawArrays(4, 0, 3)</script>"))]);
    assert_eq!(place(&first(&one_line)), format!("page.html:1:{}", top.len() + 13));

    let library = Site::new(&[
        (
            "page.html",
            &format!(
                "{top}</script><script src=node_modules/tiny/index.js></script>\n<script>\nrender();</script>"
            ),
        ),
        (
            "node_modules/tiny/index.js",
            "function render() { inner(); }\nfunction inner() { gl.drawArrays(4, 0, 3); }",
        ),
    ]);
    assert_eq!(place(&first(&library)), "page.html:3:1");

    // The one segment leads from the bundle's start to line 3, column 5.
    let map =
        |source: &str| format!(r#"{{"version":3,"sources":["{source}"],"names":[],"mappings":"AAEI"}}"#);
    let inline = base64::engine::general_purpose::STANDARD.encode(map("../src/main.ts"));
    for reference in ["app.js.map".to_owned(), format!("data:application/json;charset=utf-8;base64,{inline}")]
    {
        let bundled = Site::new(&[
            ("page.html", &format!("{top}</script><script src=dist/app.js></script>")),
            ("dist/app.js", &format!("gl.drawArrays(4,0,3)\n//# sourceMappingURL={reference}\n")),
            ("dist/app.js.map", &map("webpack://app/./src/main.ts")),
            ("src/main.ts", "const count: number = 3;\n\n    gl.drawArrays(gl.TRIANGLES, 0, count);\n"),
        ]);
        assert_eq!(place(&first(&bundled)), "src/main.ts:3:5");
    }
}

#[test]
#[ignore = "needs Chromium"]
fn a_source_map_cannot_quote_a_file_outside_the_root() {
    let site = Site::new(&[
        ("secret.txt", "the secret"),
        ("site/.env", "the secret"),
        ("site/page.html", "<script src=a.js></script><script src=b.js></script><script src=c.js></script>"),
    ]);
    for (name, source) in
        [("a", "../secret.txt".into()), ("b", ".env".into()), ("c", site.path("secret.txt"))]
    {
        site.write(&format!("site/{name}.js"), format!("throw 1\n//# sourceMappingURL={name}.map"));
        let map = serde_json::json!({ "version": 3, "sources": [source], "names": [], "mappings": "AAAA" });
        site.write(&format!("site/{name}.map"), map.to_string());
    }
    let output =
        Output::of(&mut site.command(&["run", "site/page.html", "--root", "site", "--timeout", "120"]));
    assert_eq!(output.stderr.matches("uncaught-exception").count(), 3, "{output:?}");
    assert!(!output.stderr.contains("the secret"), "{output:?}");
}

#[test]
#[ignore = "needs Chromium"]
fn exceptions_are_errors_at_their_lines() {
    for (script, expected) in [
        ("paint(1, 2, 3);\n  pain(1);", "page.html:4:3"),
        ("paint(1, 2, 3);\nrequestAnimationFrame(() => {\n  gl.drawArray(); });", "page.html:5:6"),
        ("paint(1, 2, 3);\n(async () => { await 0;\n  missing; })();", "page.html:5:3"),
        ("paint(1, 2, 3);</script><script>\nlet = = 2;", "page.html:4:7"),
    ] {
        assert_eq!(first(&Site::painting(script)), format!("error uncaught-exception {expected}"));
    }
}

#[test]
#[ignore = "needs Chromium"]
fn a_call_that_throws_is_explained_and_what_it_kept_from_being_drawn_is_not_blamed() {
    let (_, report) = Site::painting("gl.uniform1f(null);\npaint(1, 2, 3);").run(&[]);
    let found = report["diagnostics"].as_array().unwrap();
    assert_eq!((&found[0]["call"], &found[0]["line"]), (&"uniform1f".into(), &3.into()), "{report:#}");
    assert!(found[1..].iter().all(|other| other["code"] != "nothing-drawn"), "{report:#}");
}

#[test]
#[ignore = "needs Chromium"]
fn a_file_that_did_not_load_is_an_error_and_a_missing_style_a_note() {
    let site = Site::painting(
        "paint(1, 2, 3);\nnew Image().src = 'img/Wall.png';</script>\n<link rel=stylesheet href=gone.css><script>",
    );
    site.write("img/wall.png", "");
    assert_eq!(all(&site)[..2], ["error load-failed page.html:4:24", "note load-failed page.html:5:27"]);
    assert!(site.run(&[]).1["diagnostics"][0]["help"].as_str().unwrap().contains("`wall.png`"));

    let module = Site::new(&[
        ("page.html", "<script type=module src=main.js></script>"),
        ("main.js", "\nimport './gone.js';"),
    ]);
    assert_eq!(all(&module), ["error load-failed main.js:2:11"]);

    let inline = Site::new(&[(
        "page.html",
        "<script type=module>\nimport 'https://example.invalid/lib.js';</script>",
    )]);
    assert_eq!(all(&inline), ["error load-failed page.html:2:33"]);
}

#[test]
#[ignore = "needs Chromium"]
fn a_missing_tab_icon_is_no_finding() {
    // The fetches keep the page going until the browser has asked for its icon.
    let site = Site::painting(
        "const wait = async (left) => {
            await fetch('painter.js');
            const isAsked = performance.getEntriesByName(document.querySelector('link').href).length > 0;
            return isAsked || left === 0 ? paint(1, 2, 3) : wait(left - 1);
        };
        document.head.insertAdjacentHTML('beforeend', '<link rel=icon href=gone.png>');
        wait(200);",
    );
    assert_eq!(all(&site), [""; 0]);
}

#[test]
#[ignore = "needs Chromium"]
fn a_camera_s_fault_also_quotes_the_lines_that_its_numbers_come_from() {
    let related = |numbers: &str| {
        let site = Site::new(&[
            ("vendor/kit.js", include_str!("../doctor/pages/kit.js")),
            (
                "page.html",
                &format!(
                    "<body><script src=vendor/kit.js></script><script>fresh(); const m4 = {{ perspective: lens }};
{numbers}\nconst projection = m4.perspective(fov, aspect);\ngl.enable(gl.DEPTH_TEST); clear(); box(projection);</script>"
                ),
            ),
        ]);
        let first = site.run(&[]).1["diagnostics"][0].clone();
        let lines = first["related"]
            .as_array()
            .unwrap()
            .iter()
            .map(|place| format!(" {}:{}", place["line"], place["column"]));
        first["code"].as_str().unwrap().to_owned() + &lines.collect::<String>()
    };
    assert_eq!(related("const fov = 60, aspect = 1.5;"), "wrong-field-of-view 3:23 2:7");
    assert_eq!(related("const fov = 1, aspect = 1 / 1.5;"), "wrong-aspect 3:23 2:16");
    assert_eq!(related("const fov = 1, aspect = gl.canvas.widht / 64;"), "uniform-not-finite 4:36 2:35");
}

#[test]
#[ignore = "needs Chromium"]
fn a_page_with_no_context_is_told_why() {
    for (script, expected) in [
        ("function main() {\n  c.getContext('webgl'); }", "error no-context page.html:2:5"),
        ("\nc.getContext('webGL').clear(0);", "error no-context page.html:2:3"),
    ] {
        let site = Site::new(&[("page.html", &format!("<canvas id=c></canvas><script>{script}</script>"))]);
        assert_eq!(first(&site), expected);
        assert!(!site.path("out.png").exists());
    }
}

#[test]
#[ignore = "needs Chromium"]
fn what_a_page_says_cannot_command_the_terminal() {
    let site = Site::painting(
        "paint(1, 2, 3); gl.getUniformLocation(program, '\\x1b]0;title\\x07');
        throw new Error('\\x1b]0;title\\x07');",
    );
    let mut command = site.command(&["run", "page.html", "--trace", "--out", "out.png", "--timeout", "120"]);
    let output = Output::of(command.env_remove("NO_COLOR").env("CLICOLOR_FORCE", "1"));
    let printed = output.stdout + &output.stderr;
    assert!(
        printed.contains("0;title") && !printed.contains("\x1b]") && !printed.contains('\x07'),
        "{printed:?}"
    );
}
