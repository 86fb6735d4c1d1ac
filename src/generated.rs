//! Keeps the pages that are made from the code in step with it.

use std::path::Path;

/// Fails when the file differs from `expected`. With `UPDATE_DOCS` set, writes it instead.
pub fn assert_current(path: &str, expected: &str) {
    let file = Path::new(env!("CARGO_MANIFEST_DIR")).join(path);
    if std::env::var_os("UPDATE_DOCS").is_some() {
        std::fs::write(&file, expected).unwrap();
    }
    let found = std::fs::read_to_string(file).unwrap_or_default();
    assert!(found.lines().eq(expected.lines()), "{path} is stale: run `UPDATE_DOCS=1 cargo test --lib docs`");
}
