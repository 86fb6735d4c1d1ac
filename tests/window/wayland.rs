//! The window on a headless Wayland compositor, which has no keyboard or pointer.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::common;
use crate::desktop::{Process, count, poll, shader};

#[test]
#[ignore = "needs weston"]
fn both_windows_show_each_save_under_wayland() {
    let folder = tempfile::tempdir().unwrap();
    let (shots, file) = (folder.path().join("shots"), folder.path().join("a.frag"));
    let start = |command: &mut Command| {
        command.env("XDG_RUNTIME_DIR", folder.path()).env("WAYLAND_DISPLAY", "screen").env_remove("DISPLAY");
        Process(command.spawn().expect("weston is needed"))
    };
    // `--debug` allows screenshots. Weston 10's pixman renderer can crash while a title bar is being drawn.
    let options = "--backend=headless-backend.so --use-gl --debug --no-config --idle-time=0 --socket=screen --log=/dev/null";
    let _weston =
        start(Command::new("weston").args(options.split(' ')).args(["--width=1280", "--height=800"]));
    poll(|| folder.path().join("screen").exists().then_some(())).expect("weston starts");

    fs::create_dir(&shots).unwrap();
    let screenshot = || {
        start(Command::new("weston-screenshooter").current_dir(&shots).env("XDG_PICTURES_DIR", &shots))
            .0
            .wait()
            .unwrap();
        let path = fs::read_dir(&shots).unwrap().next()?.unwrap().path();
        // The last one is kept, to be looked at after a failure.
        let kept = Path::new(env!("CARGO_TARGET_TMPDIR")).join("wayland.png");
        fs::copy(&path, &kept).and_then(|_| fs::remove_file(&path)).unwrap();
        Some(common::read_png(&kept))
    };
    for options in [&[][..], &["--bare"]] {
        fs::write(&file, shader("1.0, 0.0, 1.0")).unwrap();
        let _app = start(common::command().arg("run").arg(&file).args(["--size", "160x120"]).args(options));
        let shows =
            |color| poll(|| screenshot().filter(|screen| count(screen, color) == 160 * 120)).is_some();
        assert!(shows([255, 0, 255]), "{options:?}");
        fs::write(&file, shader("0.0, 1.0, 1.0")).unwrap();
        assert!(shows([0, 255, 255]), "{options:?}");
    }
}
