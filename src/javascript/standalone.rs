//! A script with the few lines around it that let it run by itself, as `glessons run` or a page would run it.

use std::sync::Arc;

use super::text::string;
use super::{Script, Sizing, template};
use crate::diagnostic::Place;
use crate::language::Source;

const FRAME: &str = "\
// Each frame's inputs. Times are in seconds, and places are in pixels from the bottom left.
const frame = { time: 0, delta: 1 / 60, index: 0, started: performance.timeOrigin / 1000, mouse: { x: 0, y: 0 }, keys: [] };
";
const POINTER: &str = "\
for (const type of [\"pointermove\", \"pointerdown\", \"pointerup\"]) {
  canvas.addEventListener(type, (event) => {
    frame.mouse = { x: event.offsetX, y: canvas.height - event.offsetY };
    frame.pressedAt = event.buttons ? (frame.pressedAt ?? frame.mouse) : null;
  });
}
";
const KEYS: &str = "\
for (const type of [\"keydown\", \"keyup\"]) {
  addEventListener(type, (event) => {
    const name = event.code.replace(/^(Key|Digit)/, \"\");
    frame.keys = [...frame.keys.filter((held) => held !== name), ...(type === \"keydown\" ? [name] : [])];
  });
}
";
const PLAY: &str = "\
function play(milliseconds) {
  if (frame.index > 0) frame.delta = milliseconds / 1000 - frame.time;
  frame.time = milliseconds / 1000;
  draw(frame);
  frame.index++;
  requestAnimationFrame(play);
}
resize();
requestAnimationFrame(play);
";

pub struct Standalone {
    pub code: String,
    /// For each line from the first, the Rust that makes the same call.
    pub origins: Vec<Option<Place>>,
    /// The module that it imports `DATA` from, if it needs one.
    pub data: Option<String>,
}

impl Script {
    /// `file_of` names the file that a shader is fetched from. One that has none is spelt out.
    pub fn standalone(
        &self,
        data_file: &str,
        file_of: impl Fn(&Arc<Source>) -> Option<String>,
    ) -> Standalone {
        let data = (!self.data.is_empty()).then(|| format!("export {}", self.data_declaration()));
        let mut head = String::new();
        if data.is_some() {
            head += &format!("import {{ DATA }} from {};\n\n", string(&format!("./{data_file}")));
        }
        head += "const canvas = document.querySelector(\"canvas\");\n";
        if let Sizing::Exactly(width, height) = self.sizing {
            head += &format!(
                "[canvas.width, canvas.height] = [{width}, {height}]; // the numbers below suit this size alone\n"
            );
        }
        let (context, antialias) = (self.context_name(), self.antialias);
        let stencil = if self.stencil { ", stencil: true" } else { "" };
        head += &format!(
            "const gl = canvas.getContext(\"{context}\", {{ alpha: false, antialias: {antialias}{stencil} }});\n"
        );
        for (name, source) in &self.sources {
            let fetched =
                file_of(source).map(|file| format!("await (await fetch({})).text()", string(&file)));
            head += &format!("const {name} = {};\n", fetched.unwrap_or_else(|| template(source.text())));
        }
        head += &format!("\n{FRAME}\n");
        let above = std::iter::repeat_n(None, head.lines().count());
        let origins = above.chain(self.lines.iter().map(|line| line.origin.clone())).collect();
        let code = self.code();
        let pointer =
            if code.contains("frame.mouse") || code.contains("frame.pressedAt") { POINTER } else { "" };
        let keys = if code.contains("frame.keys") { KEYS } else { "" };
        let code = format!(
            "{head}{code}\n// The rest keeps the time and the pointer up to date.\n{pointer}{keys}{PLAY}"
        );
        Standalone { code, origins, data }
    }

    /// The statements that stand for some lines of Rust, and the functions that do their arithmetic.
    pub fn excerpt(
        &self,
        is_theirs: impl Fn(&Place) -> bool,
        is_about: impl Fn(&str) -> bool,
    ) -> Option<String> {
        let (mut text, mut open, mut indent, mut last) = (String::new(), 0, 0, None);
        for (index, line) in self.lines.iter().enumerate() {
            if open == 0 {
                if !line.origin.as_ref().is_some_and(&is_theirs) {
                    continue;
                }
                indent = line.text.len() - line.text.trim_start().len();
                text += if last.is_some_and(|last| last + 1 < index) { "\n" } else { "" };
            }
            open = (open + line.text.matches(['(', '[', '{']).count())
                .saturating_sub(line.text.matches([')', ']', '}']).count());
            text += line.text.get(indent..).unwrap_or_default();
            (text, last) = (text + "\n", Some(index));
        }
        let called = super::arithmetic::functions_called(&text, &self.arithmetic);
        let functions =
            self.helpers.iter().filter(|function| called.contains(function) || is_about(function));
        let parts: Vec<&str> =
            functions.copied().chain([text.trim_end()]).filter(|part| !part.is_empty()).collect();
        (!parts.is_empty()).then(|| parts.join("\n\n"))
    }
}
