use super::*;

#[test]
fn an_error_names_the_users_own_file_and_line_and_writes_nothing() {
    let folder = Folder::with(&[
        ("tab.frag", "\nvoid mainImage(out vec4 c, vec2 p) {\n    c = nothing * iTime;\n}"),
        ("call.frag", "\n\nvoid mainImage(vec2 p) {}"),
        ("a.frag", &fragment("#include \"lib/b.glsl\"", "vec4(1.0)")),
        ("lib/b.glsl", "// b\n\n\nfloat b() { return nothing; }"),
        ("gone.frag", "\n#include \"gone.glsl\""),
        ("varying.frag", &fragment("varying vec3 v_mine;", "v_mine.xyzz")),
    ]);
    for (name, file, line) in [
        ("tab.frag", "tab.frag", 3),
        ("call.frag", "call.frag", 3),
        ("a.frag", "lib/b.glsl", 4),
        ("gone.frag", "gone.frag", 2),
        ("varying.frag", "varying.frag", 2),
    ] {
        let output = folder.run(&format!("{name} --frames 2 --out out.gif"));
        let (_, found_file, found_line) = first_finding(&output);
        assert_eq!((output.status, found_file.as_str(), found_line), (1, file, line), "{output:?}");
        assert!(!folder.path("out.gif").exists());
    }
}

#[test]
fn what_cannot_be_read_or_written_is_named() {
    let folder = Folder::with_color("", "vec4(1.0)");
    folder.write("lib/binary.frag", b"\x7fELF\0\0");
    for (words, cause) in [
        ("lib", "a folder with no Shadertoy image tab"),
        ("lib/binary.frag", "binary"),
        ("gone.frag", "no such file"),
        ("a.vert", "fragment shader"),
        ("a.frag --texture a.frag", "not a PNG or JPEG"),
        ("a.frag --out a.frag", ".png"),
        ("a.frag --out a.gif --frames 0", "at least one frame"),
        ("a.frag --edit lib", "--edit"),
        ("1 a.frag", "--edit"),
    ] {
        let output = folder.run(words);
        assert!(output.status == 2 && output.stderr.contains(cause), "{words}: {output:?}");
    }
}

#[test]
fn a_shader_that_never_finishes_is_given_up() {
    let turns =
        "for (int i = 0; i < 60000; i++) for (int j = 0; j < 60000; j++) for (int k = 0; k < 60000; k++)";
    let slow = format!("precision highp int; float slow(float x) {{ {turns} x = sin(x) + 1.0; return x; }}");
    let folder = Folder::with_color(&slow, "vec4(slow(gl_FragCoord.x))");
    let mut command = common::command();
    let output = Output::of(
        command
            .current_dir(folder.path(""))
            .args("run a.frag --size 800x600 --timeout 0.5 --out a.png".split(' ')),
    );
    assert!(output.status == 1 && output.stderr.contains("0.5"), "{output:?}");
    assert_eq!(fs::read_dir(folder.path("")).unwrap().count(), 1);
}

#[test]
fn findings_use_the_words_on_the_line_and_list_each_form_once() {
    let first = |declarations, color| {
        let output = Folder::with_color(declarations, color).run("a.frag --out a.png");
        output.json()["diagnostics"].to_string()
    };
    let aliased = first("#define n total\nfloat f() { float n; return n + gl_FragCoord.x; }", "vec4(f())");
    assert!(aliased.contains("`n`") && !aliased.contains("`total`"), "{aliased}");
    let forms = first("", "vec4(smoothstep(gl_FragCoord.xy, 0.0, 1.0), 0.0, 1.0)");
    assert!(forms.contains("smoothstep(float, float, vec2)"), "{forms}");
    assert!(forms.matches("smoothstep(float, float, float)").count() <= 1, "{forms}");
    let endless = first(
        "float f() { float x = 0.0; for (float a = 1.0; a > 0.0; a += 0.5) x++; return x; }",
        "vec4(0.5)",
    );
    assert!(endless.contains("loop-never-ends"), "{endless}");
}
