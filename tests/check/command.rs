//! Paths, standard input, output and exit statuses.

use std::path::Path;

use crate::common::{Output, command};

const RED: &str = "precision mediump float;\nvoid main() { gl_FragColor = vec4(1.0, 0.0, 0.0, 1.0); }\n";
const CORNERS: &str = "attribute vec4 corner;\nvoid main() { gl_Position = corner; }\n";
const FAULTY: &str = "precision mediump float;\nvoid main() {\n\tfloat x = 1; // 红\n}\n";

/// Runs `check` in a folder that holds these files. The file `stdin` is also piped in.
fn check(files: &[(&str, &str)], args: &[&str]) -> Output {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in [("stdin", "")].iter().chain(files) {
        std::fs::create_dir_all(folder.path().join(Path::new(name).parent().unwrap())).unwrap();
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    let stdin = std::fs::File::open(folder.path().join("stdin")).unwrap();
    Output::of(command().current_dir(&folder).arg("check").args(args).stdin(stdin))
}

#[test]
fn an_error_shows_its_line_fix_and_lesson_in_either_language() {
    let english = check(&[("a.frag", FAULTY)], &["a.frag"]);
    assert_eq!(english.status, 1);
    for part in
        ["error[int-for-float]", "a.frag:3:12", "float x = 1;", "1.0", "glessons read 14", "0 of 1 accepted"]
    {
        assert!(english.stdout.contains(part), "{part}: {}", english.stdout);
    }
    assert!(
        check(&[("a.frag", FAULTY)], &["a.frag", "--lang", "zh"]).stdout.contains("不会自动把整数转成浮点数")
    );
}

#[test]
fn a_file_saved_on_windows_gets_the_same_report() {
    let saved = format!("\u{feff}{}", FAULTY.replace('\n', "\r\n"));
    assert_eq!(
        check(&[("a.frag", &saved)], &["a.frag"]).stdout,
        check(&[("a.frag", FAULTY)], &["a.frag"]).stdout
    );
}

#[test]
fn standard_input_gets_its_stage_and_language_from_its_content() {
    let wgsl = "@fragment fn main() -> @location(0) vec4f { return vec4f(1.0); }";
    for (text, args) in [(RED, &[][..]), (CORNERS, &["-"]), (wgsl, &[])] {
        assert_eq!(check(&[("stdin", text)], args).status, 0, "{text}");
    }
    assert_eq!(check(&[("stdin", FAULTY)], &["--json"]).json()["files"][0]["file"], "<stdin>");
}

#[test]
fn the_extension_gives_the_stage_in_any_case() {
    assert_eq!(check(&[("a.VSH", CORNERS)], &["a.VSH"]).status, 0);
    assert_eq!(check(&[("a.Fs", CORNERS)], &["a.Fs"]).status, 1);
}

#[test]
fn a_folder_is_searched_in_order_and_pairs_are_linked() {
    let files = [
        ("b/x.vert", CORNERS),
        ("b/x.frag", RED),
        ("a.frag", RED),
        ("helpers.glsl", "float twice(float x) { return 2.0 * x; }"),
        ("notes.txt", "no shader"),
        (".hidden/c.frag", FAULTY),
    ];
    let output = check(&files, &[".", "a.frag", "--json"]);
    let json = output.json();
    let found: Vec<_> = json["files"]
        .as_array()
        .unwrap()
        .iter()
        .map(|file| (file["file"].as_str().unwrap().replace('\\', "/"), file["linked"].as_bool()))
        .collect();
    assert_eq!(
        found,
        [("./a.frag".into(), None), ("./b/x.frag".into(), Some(true)), ("./b/x.vert".into(), Some(true))]
    );
    assert_eq!(output.status, 0);
}

#[test]
fn the_api_decides_which_dialects_and_extensions_exist() {
    let newer = "#version 300 es\nout lowp vec4 color;\nvoid main() { color = vec4(1.0); }";
    let extended = "#extension GL_EXT_frag_depth : enable\nvoid main() { gl_FragDepthEXT = 0.5; }";
    for (text, api, status) in
        [(newer, "gles3", 0), (newer, "webgl1", 1), (extended, "webgl1", 0), (extended, "gles3", 1)]
    {
        assert_eq!(check(&[("a.frag", text)], &["a.frag", "--api", api]).status, status, "{api}: {text}");
    }
}

#[test]
fn warnings_do_not_fail_the_check() {
    let output = check(&[("a.frag", "void main() {}")], &["a.frag"]);
    assert!(output.status == 0 && output.stdout.contains("warning["), "{output:?}");
}

#[test]
fn nothing_to_check_is_bad_usage() {
    for path in ["absent.frag", "."] {
        let output = check(&[], &[path]);
        assert!(output.status == 2 && output.stderr.contains(path), "{output:?}");
    }
}
