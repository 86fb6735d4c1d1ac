//! The steps that are broken on purpose, and faults that people have reported.

use serde_json::Value;

use crate::common::{draw, glessons};

/// The one finding of a run at time 0.
fn finding(args: &[&str]) -> Value {
    let found = draw(args).1.json()["diagnostics"].as_array().unwrap().clone();
    assert_eq!(found.len(), 1, "{args:?}: {found:#?}");
    found[0].clone()
}

#[test]
fn a_broken_step_gets_its_cause_from_one_frame() {
    for (step, code, words) in [
        ("10.6", "color-too-dark", "distance in pixels"),
        ("13.4", "vertices-zero-to-one", "top right quarter"),
        ("13.8", "time-not-updated", "`u_time`"),
        ("13.9", "time-too-large", "steps of 128"),
    ] {
        for args in [&[step, "--api", "webgl1"][..], &[step, "--api", "gles3", "--size", "160x120"]] {
            let found = finding(args);
            assert_eq!((&found["severity"], &found["code"]), (&"warning".into(), &code.into()), "{args:?}");
            assert!(found["message"].as_str().unwrap().contains(words), "{found}");
        }
    }
}

#[test]
fn broken_blocks_and_textures_get_their_cause() {
    for (step, code) in [
        ("20.2", "block-packed-tightly"),
        ("20.3", "matrix-transposed"),
        ("23.4", "texture-not-power-of-two"),
    ] {
        assert_eq!(finding(&[step, "--size", "96x64"])["code"], code);
    }
}

#[test]
fn a_step_that_does_not_build_gets_the_compilers_error_alone() {
    for (step, words) in [("13.5", "u_resolution"), ("13.6", "v_col"), ("13.7", "out")] {
        let found = finding(&[step]);
        assert_eq!(found["severity"], "error");
        assert!(found["message"].as_str().unwrap().contains(words), "{found}");
    }
}

#[test]
fn a_finding_shows_the_lessons_line_in_either_language() {
    let out = tempfile::tempdir().unwrap().path().with_extension("png");
    let args = [
        "run",
        "10.1",
        "--skip",
        "bindBuffer:2",
        "--size",
        "96x64",
        "--out",
        out.to_str().unwrap(),
        "--lang",
    ];
    for (lang, words) in [("en", "call `bindBuffer` with buffer2"), ("zh", "用 `bindBuffer` 绑定 buffer2")]
    {
        let shown = glessons(&[&args[..], &[lang]].concat()).stderr;
        assert!(shown.contains(words) && shown.contains("cast_slice(&COLORS)"), "{shown}");
    }
    std::fs::remove_file(out).unwrap();
}

#[test]
fn an_unused_uniform_is_a_note_and_alpha_zero_a_warning() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("a.frag");
    for (color, severity, code, line) in [
        ("0.1, 0.6, 0.3, 1.0", "note", "unused-uniform", 2),
        ("gl_FragCoord.yx / u_resolution.yx, 0.2, 0.0", "warning", "alpha-zero", 4),
    ] {
        let text = format!(
            "precision mediump float;\nuniform vec2 u_resolution, u_spare;\nvoid main() {{\n  gl_FragColor = vec4({color});\n}}"
        );
        std::fs::write(&file, text).unwrap();
        let found = finding(&[file.to_str().unwrap(), "--size", "96x64"]);
        assert_eq!(
            (&found["severity"], &found["code"], &found["line"]),
            (&severity.into(), &code.into(), &line.into())
        );
    }
}

#[test]
fn a_texture_that_was_not_given_is_the_only_finding() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("a.frag");
    std::fs::write(&file, crate::program::TEXTURED).unwrap();
    assert_eq!(finding(&[file.to_str().unwrap(), "--size", "96x64"])["code"], "texture-not-given");
}

#[test]
fn a_call_that_is_never_made_at_all_is_named() {
    for (step, call) in [("22.2", "bindBufferRange"), ("10.1", "bindBuffer")] {
        assert_eq!(finding(&[step, "--skip", call, "--size", "96x64"])["call"], call);
    }
}

#[test]
fn a_finding_can_be_allowed_by_its_code() {
    let codes =
        |allowed| draw(&["13.4", "--size", "96x64", "--allow", allowed]).1.json()["diagnostics"].clone();
    assert_eq!(codes("never-used")[0]["code"], "vertices-zero-to-one");
    assert_eq!(codes("vertices-zero-to-one"), serde_json::json!([]));
}

#[test]
fn a_save_that_changes_the_picture_is_traced_to_its_first_variable() {
    use std::io::{BufRead, BufReader};
    use std::process::Stdio;

    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("a.frag");
    let save = |gain: &str| {
        let main = format!(
            "float base = 0.25;\nfloat red = base * {gain};\ngl_FragColor = vec4(red, 0.5, 0.5, 1.0);"
        );
        std::fs::write(&file, format!("precision highp float;\nvoid main() {{\n{main}\n}}")).unwrap();
    };
    save("1.0");
    let mut command = crate::common::command();
    command.current_dir(folder.path()).args(["run", "a.frag", "--watch", "--size", "8x8", "--out", "a.png"]);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut prompts = BufReader::new(child.stderr.take().unwrap())
        .lines()
        .filter(|line| line.as_ref().unwrap().contains("Waiting"));
    prompts.next();
    save("2.0");
    // The first text may be drawn twice, so a second prompt does not show that the save was seen.
    let (stdout, (sender, lines)) = (child.stdout.take().unwrap(), std::sync::mpsc::channel());
    std::thread::spawn(move || sender.send(BufReader::new(stdout).lines().map_while(Result::ok).next()));
    let said = lines.recv_timeout(std::time::Duration::from_secs(60)).ok().flatten().unwrap_or_default();
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(said.contains("is `red` (a.frag:4): it was 0.25, and is 0.5"), "{said}");
}
