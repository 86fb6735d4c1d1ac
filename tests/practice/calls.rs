//! Exercises that are answered in JavaScript: rules on the calls, packs, and what a script can reach.

use super::{Room, common, outcome};

const CONTEXT: &str = "const gl = document.querySelector('canvas').getContext('webgl');";

fn clear_to(color: &str) -> String {
    format!("{CONTEXT} gl.clearColor({color}); gl.clear(gl.COLOR_BUFFER_BIT);")
}

#[test]
fn a_pack_of_scripts_is_handed_out_with_its_rules_and_no_solution() {
    let room = Room::new();
    room.write("pack/one.js.md", include_str!("../../lessons/11-interpolation/exercises/b-interleave.js.md"));
    room.write("pack/photo.js.md", include_str!("../../lessons/23-textures/exercises/c-load-an-image.js.md"));
    assert_eq!(room.practice(&["init", "ann", "--pack", "pack"]).status, 0);
    assert!(!room.read("ann/handout.json").contains("20, 8") && room.path("ann/landscape.png").exists());
    let starter = &room.grade("one", &["ann"])[0];
    assert!(starter["diagnostics"][0]["message"].as_str().unwrap().ends_with("is 2, and should be 1"));
    room.write("ann/one.js", room.solution("11b"));
    room.write("ann/photo.js", room.solution("23c"));
    assert_eq!(room.practice(&["grade", "ann"]).status, 0);
}

#[test]
fn a_header_that_is_no_rule_is_reported_with_its_line() {
    let room = Room::new();
    let faults = [
        ("draw: 1", "start with one of"),
        ("draws: one", "a count is written"),
        ("draws: 3-2", "a count is written"),
        ("never: drawArray", "no call `drawarray`"),
        ("context: 2d", "webgl or webgl2"),
        ("draws: 1", "is 0, and should be 1"),
    ];
    for (index, (header, _)) in faults.iter().enumerate() {
        let text = format!("{header}\n# A\n```diff\n+{}\n```", clear_to("1, 0, 0, 1"));
        room.write(&format!("pack/{index}.js.md"), text);
    }
    let checked = room.practice(&["check", "pack", "--json"]).json();
    for (index, (_, words)) in faults.iter().enumerate() {
        let exercise = &checked["exercises"][index];
        assert!(exercise["passed"] == false && exercise.to_string().contains(words), "{exercise}");
    }
}

#[test]
fn a_script_reads_no_file_of_anyones() {
    let room = Room::new();
    let right = clear_to("0.2, 0.4, 0.8, 1");
    room.write("ann/01d-clear.js", &right);
    room.write("own/other.js", &right);
    let whole_path = serde_json::json!(room.path("ann/01d-clear.js"));
    let fetch = "fetch('../ann/01d-clear.js').then((reply) => reply.text()).then(eval);";
    let tries = [
        ("up", "import '../ann/01d-clear.js';".to_owned()),
        ("own", "import './other.js';".to_owned()),
        ("whole", format!("import {whole_path};")),
        ("fetch", fetch.to_owned()),
    ];
    tries.iter().for_each(|(student, code)| room.write(&format!("{student}/01d-clear.js"), code));
    let graded = room.grade("1d", &["ann", "up", "own", "whole", "fetch"]);
    assert_eq!(outcome(&graded[0]), "passed");
    assert_eq!(graded[1..].iter().map(outcome).collect::<Vec<_>>(), ["file-not-provided"; 4]);
    #[cfg(unix)]
    {
        std::fs::create_dir(room.path("link")).unwrap();
        std::os::unix::fs::symlink("../ann/01d-clear.js", room.path("link/01d-clear.js")).unwrap();
        assert_eq!(outcome(&room.grade("1d", &["link"])[0]), "answer-unreadable");
    }
}

#[test]
fn a_script_that_goes_wrong_later_fails_alone() {
    let room = Room::new();
    let right = clear_to("0.2, 0.4, 0.8, 1");
    room.write("late/01d-clear.js", format!("{right} setTimeout(() => oops(), 1000);"));
    room.write("narrow/01d-clear.js", format!("{right} if (gl.canvas.width < 100) gl.canvas.width = 9;"));
    room.write("right/01d-clear.js", &right);
    let graded = room.grade("1d", &["late", "narrow", "right", "--timeout", "120"]);
    assert!(graded[0]["passed"] == false && graded[0].to_string().contains("oops"), "{}", graded[0]);
    assert_eq!([outcome(&graded[1]), outcome(&graded[2])], ["canvas-resized", "passed"]);
}

#[test]
fn a_lessons_last_commands_open_its_exercises() {
    let room = Room::new();
    room.practice(&["init", "mine", "--only", "1"]);
    assert!(room.practice(&["mine", "--from", "22"]).stderr.contains("--only 22"));
    for (lang, title) in [("zh", "五个实例"), ("en", "Five instances")] {
        let read =
            common::Output::of(common::command().args(["read", "22", "--json", "--lang", lang])).stdout;
        assert!(read.contains("22c-instances.js") && read.contains(title));
        assert!(read.contains("practice init mine --only 22") && read.contains("practice mine --from 22"));
    }
    room.practice(&["init", "mine", "--only", "22"]);
    let opened = |from| room.practice(&["mine", "--from", from, "--json"]).json()["current"]["name"].clone();
    assert_eq!([opened("22"), opened("22c")], ["22a-many-squares", "22c-instances"]);
}
