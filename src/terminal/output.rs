//! Writing to the terminal. Colour follows the stream and `NO_COLOR`.

use std::io::{ErrorKind, Write};

/// Writes to standard output. When its reader has gone, as with `| head`, the rest is dropped.
pub fn print(text: &str) {
    write_all(anstream::stdout().lock(), text.as_bytes());
}

/// [`print`] for a file's contents, which must arrive byte for byte.
pub fn print_bytes(bytes: &[u8]) {
    write_all(std::io::stdout().lock(), bytes);
}

fn write_all(mut stdout: impl Write, bytes: &[u8]) {
    let written = stdout.write_all(bytes).and_then(|()| stdout.flush());
    if let Err(error) = written
        && error.kind() != ErrorKind::BrokenPipe
    {
        eprint(&format!("error: cannot write to standard output: {error}\n"));
        crate::exit::now(2);
    }
}

/// Writes to standard error.
pub fn eprint(text: &str) {
    // There is nowhere left to report a failure here.
    let _ = anstream::stderr().write_all(text.as_bytes());
}

/// Writes the one object that `--json` promises.
pub fn print_json(object: &serde_json::Value) {
    print(&format!("{object:#}\n"));
}
