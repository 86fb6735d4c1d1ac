//! However a command is ended, it leaves no temporary file, and an older file stays whole.

use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::Child;
use std::time::{Duration, Instant};

use super::*;

const LONG: &str = "run a.frag --size 32x32 --frames 9999999 --out a.gif";

/// Returns once the command has its temporary file.
fn start(folder: &Folder, ignored: Option<i32>) -> Child {
    let (mut command, files, began) = (folder.command(LONG), folder.contents().len(), Instant::now());
    let set_signals = move || {
        for signal in [libc::SIGHUP, libc::SIGINT, libc::SIGTERM] {
            // SAFETY: `signal` may be called between fork and exec.
            unsafe {
                libc::signal(signal, if ignored == Some(signal) { libc::SIG_IGN } else { libc::SIG_DFL })
            };
        }
        Ok(())
    };
    // SAFETY: as above.
    let child = unsafe { command.pre_exec(set_signals) }.spawn().unwrap();
    while folder.contents().len() == files && began.elapsed().as_secs() < 60 {
        std::thread::sleep(Duration::from_millis(10));
    }
    child
}

fn send(child: &Child, signal: i32) {
    // SAFETY: the child has not been waited for, so the id is still its own.
    assert_eq!(unsafe { libc::kill(child.id() as i32, signal) }, 0);
}

#[test]
fn a_signal_removes_the_unfinished_file() {
    let folder = Folder::with(&[("a.frag", RED.as_bytes()), ("a.gif", b"older")]);
    let before = folder.contents();
    for signal in [libc::SIGHUP, libc::SIGINT, libc::SIGTERM] {
        let mut child = start(&folder, None);
        send(&child, signal);
        assert_eq!(child.wait().unwrap().signal(), Some(signal));
        assert_eq!(folder.contents(), before);
    }
}

#[test]
fn under_nohup_a_hang_up_is_still_ignored() {
    let folder = Folder::with(&[("a.frag", RED.as_bytes())]);
    let mut child = start(&folder, Some(libc::SIGHUP));
    send(&child, libc::SIGHUP);
    std::thread::sleep(Duration::from_millis(200));
    send(&child, libc::SIGTERM);
    assert_eq!(child.wait().unwrap().signal(), Some(libc::SIGTERM));
}

#[test]
fn a_timeout_removes_the_unfinished_file() {
    let slow_later = "#version 300 es
        precision highp float; uniform float u_time; out vec4 color;
        void main() {
            color = gl_FragCoord;
            for (float turn = 0.0; turn < min(u_time, 1.0) * 60000.0; turn++) color = sin(color * turn + 1.0);
        }";
    let folder = Folder::with(&[("a.frag", slow_later.as_bytes())]);
    let output = folder.run("run a.frag --size 2000x2000 --frames 999 --fps 1 --timeout 2 --out a.png");
    assert_eq!((output.status, folder.contents().len()), (1, 1), "{output:?}");
}
