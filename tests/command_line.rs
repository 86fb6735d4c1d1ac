//! What every command promises: exit statuses, one-line errors, whole files, and examples that work.

mod common;

use std::fs;
use std::process::Stdio;

use common::{Output, command, glessons, repository};

#[test]
fn bad_usage_gets_one_line_that_says_what_to_do() {
    for (args, advice) in [
        ("run 99", "glessons list"),
        ("run colored-trinagle", "`colored-triangle`"),
        ("read 10.99", "ends at 10."),
        ("run 1 --size 0x600", "from 1 to"),
        ("run 1 --size 100000x100000", "from 1 to"),
        ("run 1 --size big", "800x600"),
        ("run 1 --out no/such/folder/a.png", "create it first"),
        ("run 21 --api webgl1", "--api gles3"),
        ("run 10 --skip useProgam", "`useProgram`"),
        ("run 10 --skip bindBuffer:3", "number 2"),
        ("run missing.frag", "missing.frag"),
    ] {
        let output = glessons(&args.split(' ').collect::<Vec<_>>());
        assert_eq!(
            (output.status, output.stderr.lines().count(), &*output.stdout),
            (2, 1, ""),
            "{args}: {output:?}"
        );
        assert!(output.stderr.contains(advice), "{args}: {output:?}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_gl_it_says_what_to_install_and_the_text_still_works() {
    let without_gl = |args: &[&str]| {
        Output::of(command().env("__EGL_VENDOR_LIBRARY_FILENAMES", "/nonexistent").args(args))
    };
    let run = without_gl(&["run", "1"]);
    assert!(run.status == 2 && run.stderr.contains("apt install libegl1"), "{run:?}");
    let shader = repository("glsl/es100/01-solid-color/1-orange.frag");
    let shader = shader.to_str().unwrap();
    for args in [&["list"][..], &["read", "1"], &["check", shader], &["convert", shader, "--to", "300"]] {
        assert_eq!(without_gl(args).status, 0, "{args:?}");
    }
    assert!(without_gl(&["read", "13"]).stdout.contains("cannot be shown"));
    assert!(!without_gl(&["read", "13", "--no-pictures"]).stdout.contains("cannot be shown"));
}

#[test]
fn a_closed_pipe_is_quiet() {
    for args in
        [&["run", "10", "--trace"][..], &["list", "--json"], &["myths", "C21"], &["completions", "bash"]]
    {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = command().args(args).stdout(writer).stderr(Stdio::piped()).output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{args:?}: {output:?}");
    }
}

#[test]
fn shaders_that_do_not_build_leave_an_older_picture_whole() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("a.png");
    fs::write(&file, "older").unwrap();
    let output = Output::of(command().args(["run", "13.5", "--json", "--out"]).arg(&file));
    assert_eq!((output.status, fs::read_to_string(&file).unwrap().as_str()), (1, "older"));
    let report = output.json();
    assert_eq!(report["diagnostics"][0]["line"], 4);
    assert!(report["info_logs"][0]["log"].as_str().unwrap().contains("u_resolution"));
}

#[test]
fn the_trace_names_each_call_at_its_line() {
    let report = glessons(&["run", "10", "--size", "8x8", "--trace", "--json"]).json();
    let calls = report["calls"].as_array().unwrap();
    let names: Vec<&str> = calls.iter().map(|call| call["name"].as_str().unwrap()).collect();
    let attribute =
        ["createBuffer", "bindBuffer", "bufferData", "vertexAttribPointer", "enableVertexAttribArray"];
    assert!(names.ends_with(
        &[&attribute[..], &attribute, &["clearColor", "clear", "useProgram", "drawArrays"]].concat()
    ));
    let draw = calls.last().unwrap();
    let source = fs::read_to_string(repository(draw["file"].as_str().unwrap())).unwrap();
    assert!(
        source.lines().nth(draw["line"].as_u64().unwrap() as usize - 1).unwrap().contains("gl.draw_arrays(")
    );
}

#[test]
fn the_language_follows_the_locale() {
    let chinese = Output::of(command().env("LC_ALL", "zh_CN.UTF-8").args(["run", "99"]));
    assert!(chinese.stderr.contains("没有"), "{chinese:?}");
}
