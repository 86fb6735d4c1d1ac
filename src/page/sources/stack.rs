//! Reads a JavaScript stack, as Chromium, Firefox or Safari writes it.

use crate::page::html::RECORDER;
use crate::page::wire::Position;

/// The frames that are in a file, innermost first, without the recorder's.
pub fn positions(stack: &str) -> impl Iterator<Item = Position> {
    stack.lines().filter_map(position).filter(|at| !at.url.ends_with(RECORDER))
}

fn position(frame: &str) -> Option<Position> {
    let start = ["http://", "https://"].iter().filter_map(|scheme| frame.find(scheme)).min()?;
    // Code made by `eval` has no file, so it stands at the line that made it. Firefox spells that in words.
    let rest = frame[start..].split("), ").next()?.trim_end_matches(')');
    if let Some((url, made_at)) = rest.split_once(" line ") {
        return Some(Position {
            url: url.to_owned(),
            line: made_at.split(' ').next()?.parse().ok()?,
            column: 1,
        });
    }
    let mut parts = rest.rsplitn(3, ':');
    let (column, line) = (parts.next()?.parse().ok()?, parts.next()?.parse().ok()?);
    Some(Position { url: parts.next()?.to_owned(), line, column })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_browser_s_frames_are_read() {
        let stack = "Error
    at site (http://127.0.0.1:80/__glessons/recorder.js:9:1)
    at Array.forEach (<anonymous>)
    at Scene.draw (http://127.0.0.1:80/a%20(1).js?t=2:12:7)
    at http://127.0.0.1:80/a.html:3:4
    at eval (eval at build (https://cdn.test/regl.js:50:6), <anonymous>:8:9)
async*main@http://127.0.0.1:80/b.js:5:10
anonymous@https://cdn.test/regl.js line 50 > Function:8:9";
        let read: Vec<_> =
            positions(stack).map(|at| format!("{} {} {}", at.url, at.line, at.column)).collect();
        let expected = [
            "http://127.0.0.1:80/a%20(1).js?t=2 12 7",
            "http://127.0.0.1:80/a.html 3 4",
            "https://cdn.test/regl.js 50 6",
            "http://127.0.0.1:80/b.js 5 10",
            "https://cdn.test/regl.js 50 1",
        ];
        assert_eq!(read, expected);
    }
}
