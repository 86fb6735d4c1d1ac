//! `practice --watch`: a learner's sitting, from save to save.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;
use std::sync::mpsc;
use std::time::Duration;

use super::{Room, common};

#[test]
fn each_save_is_graded_and_a_right_answer_moves_on() {
    let room = Room::new();
    room.practice(&["init", "."]);
    let mut command = common::command();
    command.current_dir(room.path("")).args(["practice", "--watch"]);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (sender, lines) = mpsc::channel();
    let (mut keys, output) = (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()));
    std::thread::spawn(move || output.lines().map_while(Result::ok).try_for_each(|line| sender.send(line)));
    let sitting = std::panic::AssertUnwindSafe(|| {
        let wait_for = |words: &str| {
            while !lines.recv_timeout(Duration::from_secs(60)).expect(words).contains(words) {}
        };
        wait_for("Your first colour");
        wait_for("Difference");
        writeln!(keys, "h").unwrap();
        wait_for("Hint 1 of 2");
        room.write("01a-orange.frag", room.solution("1a").replace("1.0, 0.5, 0.0", "0.5, 1.0, 0.0"));
        wait_for("swapped: red, green");
        room.write("answer.glsl", "oops");
        room.write("01a-orange.frag", "#include \"answer.glsl\"\n");
        wait_for("oops");
        room.write("answer.glsl", room.solution("1a"));
        wait_for("You solved `01a-orange`");
        wait_for("Three small slips");
        room.write("03b-red-ramp.frag", room.solution("3b").replace("(uv.x,", "(uv.y,"));
        wait_for("flipped about its diagonal");
        writeln!(keys, "r").unwrap();
        wait_for("03b-red-ramp.frag.1.bak");
        writeln!(keys, "21a").unwrap();
        wait_for("A radial gradient");
    });
    let sat = std::panic::catch_unwind(sitting);
    writeln!(keys, "q").unwrap();
    assert!(child.wait().unwrap().success() && sat.is_ok());
}
