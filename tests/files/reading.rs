//! Shaders as people save and paste them, alone and among many.

use serde_json::Value;

use super::*;

const VERTEX: &str = "attribute vec4 a_position;\nvoid main() { gl_Position = a_position; }\n";

fn strings<'a>(list: &'a Value, key: &str) -> Vec<&'a str> {
    list.as_array().unwrap().iter().map(|item| item[key].as_str().unwrap()).collect()
}

#[test]
fn stages_are_told_by_content_in_either_order() {
    let newer = "#version 300 es\nprecision mediump float; out vec4 c; void main() { c = vec4(1, 0, 0, 1); }";
    let folder = Folder::with(&[
        ("one.glsl", VERTEX.as_bytes()),
        ("two.txt", RED.as_bytes()),
        ("v3", format!("#version 300 es\n{}", VERTEX.replace("attribute", "in")).as_bytes()),
        ("f3", newer.as_bytes()),
    ]);
    for pair in ["one.glsl two.txt", "two.txt one.glsl", "v3 f3", "f3 v3"] {
        assert_eq!(folder.picture(&format!("{pair} --size 2x2")).pixel(0, 0), [255, 0, 0, 255]);
    }
    for words in ["run one.glsl", "run one.glsl v3", "run two.txt two.txt"] {
        assert!(folder.run(words).stderr.contains("name one fragment shader"), "{words}");
    }
}

#[test]
fn check_links_a_pair_that_is_named_by_its_stages() {
    let needs_more = "precision mediump float; varying vec4 v; void main() { gl_FragColor = v; }";
    let folder = Folder::with(&[
        ("vertex-shader.glsl", VERTEX.as_bytes()),
        ("fragment-shader.glsl", needs_more.as_bytes()),
        ("other.frag", needs_more.as_bytes()),
    ]);
    assert_eq!(folder.run("check fragment-shader.glsl vertex-shader.glsl").status, 1);
    assert_eq!(folder.run("check other.frag vertex-shader.glsl").status, 0);
}

#[test]
fn utf16_with_a_mark_is_read() {
    let text = format!("// 红色\n{RED}").replace('\n', "\r\n");
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let folder = Folder::with(&[("a.frag", &utf16(&text, order))]);
        assert_eq!(folder.picture("a.frag --size 2x2").pixel(0, 0), [255, 0, 0, 255]);
    }
}

#[test]
fn what_is_no_shader_as_it_stands_gets_one_message() {
    let one_line = |text: String| text.replace('\n', " ");
    let script = format!("const source = `\n{RED}`;\nconsole.log(source);\n");
    let page = format!("<p>Hello</p>\n<script type=\"x-shader/x-fragment\">\n{RED}</script>\n");
    for (name, text, code, line) in [
        ("a.frag", format!("```glsl\n{RED}```\n"), "markdown-fence", 1),
        ("a.glsl", format!("Here's the shader:\n\n~~~\n{RED}~~~\n"), "markdown-fence", 3),
        ("a.frag", format!("{RED}```"), "markdown-fence", 5),
        ("a.wgsl", "```wgsl\n@fragment fn main() {}\n```".into(), "markdown-fence", 1),
        ("a.frag", one_line(format!("// Red\n{RED}")), "line-breaks-lost", 1),
        ("a.frag", one_line(RED.replace("{\n", "{ // Red\n")), "line-breaks-lost", 1),
        ("a.frag", one_line(format!("#ifdef GL_ES\n#endif\n{RED}")), "line-breaks-lost", 1),
        ("a.frag", one_line(format!("#version 300 es\n{RED}")), "line-breaks-lost", 1),
        ("a.frag", page.clone(), "not-a-shader", 2),
        ("a.HTML", page, "not-a-shader", 1),
        ("a.frag", script.clone(), "not-a-shader", 1),
        ("a.js", script, "not-a-shader", 1),
    ] {
        let output = Folder::with(&[(name, text.as_bytes())]).run(&format!("check {name} --json"));
        let found = &output.json()["files"][0]["diagnostics"];
        assert_eq!(
            (output.status, strings(found, "code"), &found[0]["line"]),
            (1, vec![code], &line.into()),
            "{text}"
        );
    }
    let fenced = Folder::with(&[("a.frag", format!("```\n{RED}```").as_bytes())]).run("run a.frag --json");
    assert_eq!(strings(&fenced.json()["diagnostics"], "code"), ["markdown-fence"]);
}

#[test]
fn a_shader_is_not_mistaken_for_something_else() {
    let slip = format!("const PI = 3.14; // it's \"pi\"\n{RED}");
    for (text, status) in [
        (format!("/*\n```\n<script>\nlet a = 'b';\n*/\n{RED}"), 0),
        (format!("{} // was: {{ main(); }}", RED.replace('\n', " ")), 0),
        (format!("{} // was: {{ main(); }}", RED.replace('\n', " ").replace("1.0);", "1.0)")), 1),
        (slip, 1),
    ] {
        let output = Folder::with(&[("a.frag", text.as_bytes())]).run("check a.frag");
        let is_mistaken =
            ["markdown-fence", "line-breaks-lost", "not-a-shader"].map(|code| output.stdout.contains(code));
        assert_eq!((output.status, is_mistaken), (status, [false; 3]), "{text}");
    }
}

#[test]
#[cfg(unix)]
fn check_accounts_for_every_shader_and_a_bad_one_fails_alone() {
    let folder = Folder::with(&[
        ("all/binary.frag", b"\x89PNG\0\0"),
        ("all/blur.comp", b"void main() {}"),
        ("all/good.frag", format!("#include \"used.glsl\"\n{RED}").as_bytes()),
        ("all/misspelt.glsl", RED.replace("main", "mian").as_bytes()),
        ("all/notepad.frag.txt", RED.as_bytes()),
        ("all/spare.glsl", b"float twice(float x) { return 2.0 * x; }"),
        ("all/used.glsl", b"#define OUT gl_FragColor\n"),
        ("empty/notes.md", b""),
    ]);
    std::os::unix::fs::symlink("nowhere", folder.path("all/dangling.vert")).unwrap();
    let output = folder.run("check missing.frag empty all --json");
    let verdict = |file: &Value| format!("{} {}", file["file"].as_str().unwrap(), file["accepted"]);
    let verdicts: Vec<_> = output.json()["files"].as_array().unwrap().iter().map(verdict).collect();
    let expected = "missing.frag false, empty false, all/binary.frag false, all/dangling.vert false, \
        all/good.frag true, all/misspelt.glsl false, all/notepad.frag.txt true";
    assert_eq!((output.status, &*verdicts.join(", ")), (2, expected));
    assert_eq!(strings(&output.json()["skipped"], "file"), ["all/blur.comp", "all/spare.glsl"]);
    assert!(folder.run("check all").stdout.contains("skipped all/spare.glsl: it has no `main`"));
}

#[test]
fn a_folder_that_cannot_be_opened_fails_alone_in_a_class() {
    let folder = Folder::with(&[("list.txt", b"ann")]);
    folder.run("practice init ann");
    let file = folder.run("practice solution 1a --json").json()["file"].as_str().unwrap().to_owned();
    folder.write(&format!("ann/{file}"), folder.run("practice solution 1a").stdout);
    let output = folder.run("practice grade absent ann list.txt --only 1a --json");
    let folders = &output.json()["folders"];
    assert_eq!((output.status, strings(folders, "folder")), (2, vec!["absent", "ann", "list.txt"]));
    assert_eq!([0, 1, 2].map(|row| folders[row]["solved"].as_u64().unwrap()), [0, 1, 0]);
    assert_eq!(folders[0]["exercises"][0]["diagnostics"][0]["code"], "unreadable");
}

#[test]
fn a_name_that_a_step_looks_up_is_missed_at_its_line() {
    let folder = Folder::with(&[]);
    folder.run("run 10.1 --edit mine --size 8x8 --json");
    let mut copies = fs::read_dir(folder.path("mine")).unwrap().map(|entry| entry.unwrap().path());
    let vertex = copies.find(|path| path.extension().unwrap() == "vert").unwrap();
    let text = fs::read_to_string(&vertex).unwrap();
    let line = text.lines().position(|line| line.starts_with("attribute") && line.contains("a_position"));
    let unused = text.replace("vec4(a_position", "vec4(vec2(0.0)").replace("= a_position", "= vec4(0.0)");
    for (edited, said) in [
        (text.replace("a_position", "corner"), "调用查找的是 `a_position`，而着色器里写的是 `corner`"),
        (unused, "编译器把它删掉了"),
    ] {
        fs::write(&vertex, edited).unwrap();
        let output = folder.run("run 10.1 --edit mine --size 8x8 --json --lang zh");
        let found = &output.json()["diagnostics"][0];
        assert!(found["message"].as_str().unwrap().contains(said), "{found}");
        assert!(vertex.ends_with(found["file"].as_str().unwrap()) && found["line"] == line.unwrap() + 1);
    }
}
