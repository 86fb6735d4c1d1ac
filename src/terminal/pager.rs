//! Long output, through the user's pager when a person is reading it.

use std::io::{IsTerminal, Write};
use std::process::{Child, Command, Stdio};

use anstream::AutoStream;

/// Prints each part as it is made, so that the first page does not wait for the last picture.
pub fn page(parts: impl IntoIterator<Item = String>) {
    let Some(mut pager) = std::io::stdout().is_terminal().then(start).flatten() else {
        return parts.into_iter().for_each(|part| super::print(&part));
    };
    // Ctrl-C is the pager's to handle: leaving it behind would garble the shell.
    crate::exit::ignore_ctrl_c();
    if let Some(input) = pager.stdin.take() {
        let mut input =
            AutoStream::new(Box::new(input) as Box<dyn Write>, AutoStream::choice(&std::io::stdout()));
        // A write fails when the reader has quit, and then nothing more need be made.
        let _ = parts.into_iter().try_for_each(|part| input.write_all(part.as_bytes()));
    }
    let _ = pager.wait();
}

/// Nothing, when `PAGER` is empty or names no program.
fn start() -> Option<Child> {
    let variable = |name, default: &str| std::env::var(name).unwrap_or_else(|_| default.to_owned());
    let command = variable("PAGER", "less");
    let mut words = command.split_whitespace();
    let mut pager = Command::new(words.next()?);
    // -R lets colour through; -FX leaves a short text on the screen.
    pager.env("LESS", variable("LESS", "-FX") + " -R").env("LESSCHARSET", "utf-8");
    pager.args(words).stdin(Stdio::piped()).spawn().ok()
}
