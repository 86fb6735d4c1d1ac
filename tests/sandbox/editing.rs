use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use super::*;

#[test]
fn edit_makes_copies_once_and_never_overwrites_them() {
    let folder = Folder::with(&[]);
    assert_eq!(folder.picture("1 --edit mine/deep"), folder.picture("1"));
    let copies = fs::read_dir(folder.path("mine/deep")).unwrap().map(|entry| entry.unwrap().path());
    let copy = copies.into_iter().find(|path| path.extension().unwrap() == "frag").unwrap();
    let blue = fragment("", "vec4(0.0, 0.0, 1.0, 1.0)");
    fs::write(&copy, &blue).unwrap();
    assert_eq!(folder.picture("1 --api gles3 --edit mine/deep"), folder.picture("1 --api gles3"));
    assert_draws(&folder.picture("1 --edit mine/deep"), |_, _| [0.0, 0.0, 1.0, 1.0]);
    assert_eq!(fs::read_to_string(copy).unwrap(), blue);
}

/// A running `--watch`, and the lines of its standard error.
struct Live(Child, Receiver<String>);

impl Live {
    fn start(mut command: Command) -> Self {
        let mut child = command.stderr(Stdio::piped()).spawn().unwrap();
        let (sender, lines) = mpsc::channel();
        let stderr = BufReader::new(child.stderr.take().unwrap());
        std::thread::spawn(move || {
            stderr.lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
        });
        Self(child, lines)
    }

    fn until(&self, done: impl Fn(&str) -> bool) {
        while !done(&self.1.recv_timeout(Duration::from_secs(60)).expect("a reload")) {}
    }
}

impl Drop for Live {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

#[test]
fn saves_to_an_include_are_followed_through_errors_renames_and_bursts() {
    let folder = Folder::with_color("#include \"red.glsl\"", "vec4(RED / 255.0, 1.0, 0.0, 1.0)");
    let live = Live::start(folder.command("a.frag --watch --out out.png"));
    let shows = |red: u8| {
        folder.path("out.png").exists() && common::read_png(&folder.path("out.png")).pixel(0, 0)[0] == red
    };
    live.until(|line| line.contains("does not exist"));
    folder.write("red.glsl", "#define RED 10.0");
    live.until(|_| shows(10));

    folder.write("red.glsl", "#define RED 20.0\n\nfloat x = nothing;");
    live.until(|line| line.contains("red.glsl:3"));
    assert!(shows(10));

    for red in 100..200 {
        folder.write("red.tmp", format!("#define RED {red}.0"));
        fs::rename(folder.path("red.tmp"), folder.path("red.glsl")).unwrap();
    }
    live.until(|_| shows(199));
}
