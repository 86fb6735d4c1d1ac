//! `list`, `read` and `compare`, as a user runs them.

#[path = "../common/mod.rs"]
mod common;
mod compare;
mod list;
mod read;

use unicode_width::UnicodeWidthStr;

/// The output of a command that must succeed, on a terminal this wide.
fn shown(columns: usize, args: &[&str]) -> String {
    let output = common::Output::of(common::command().env("COLUMNS", columns.to_string()).args(args));
    assert_eq!((output.status, output.stderr.as_str()), (0, ""), "{args:?}");
    output.stdout
}

/// Commands and diagrams are indented by four, and are never wrapped.
fn assert_fits(text: &str, columns: usize) {
    for line in text.lines().filter(|line| !line.starts_with("    ") || line.contains('│')) {
        assert!(line.width() <= columns, "wider than {columns}: {line}");
    }
}
