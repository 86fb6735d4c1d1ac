//! `--record`, and the commands that take what it saves.

use std::fs;

use crate::{Folder, RED};

#[test]
fn a_recording_needs_none_of_its_program_s_files() {
    let folder = Folder::with(&[("red.frag", RED.as_bytes())]);
    let recorded = folder.run("run red.frag --size 8x8 --record a.GLREC --out a.png");
    assert_eq!(recorded.status, 0, "{recorded:?}");
    fs::remove_file(folder.path("red.frag")).unwrap();

    assert_eq!(folder.run("run a.GLREC --out b.png").status, 0);
    assert_eq!(folder.read("a.png"), folder.read("b.png"));
    let probed = folder.run("probe a.GLREC --at 1,1");
    assert!(probed.stdout.contains("gl_FragColor = vec4(1.0, 0.0, 0.0, 1.0);"), "{probed:?}");
}

#[test]
fn a_recorded_fault_is_found_again() {
    let folder = Folder::with(&[]);
    let first =
        folder.run("run 10 --skip enableVertexAttribArray:1 --json --out a.png --record a.glrec").json();
    let again = folder.run("run a.glrec --json --out b.png").json();
    assert_eq!(again["diagnostics"][0]["code"], "attribute-not-enabled");
    assert_eq!(again["diagnostics"], first["diagnostics"]);
}

#[test]
fn recording_replaces_no_other_kind_of_file_and_a_cut_one_says_so() {
    let whole = include_bytes!("version-1.glrec");
    let folder = Folder::with(&[("notes.txt", b"my notes"), ("cut.glrec", &whole[..whole.len() / 2])]);
    assert_eq!(folder.run("run 3 --record notes.txt --out a.png").status, 2);
    assert_eq!(folder.read("notes.txt"), b"my notes");
    let cut = folder.run("run cut.glrec --out a.png");
    assert!(cut.status == 2 && cut.stderr.contains("cut short"), "{cut:?}");
}
