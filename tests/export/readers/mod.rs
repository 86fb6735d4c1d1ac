//! The book and exported pages as a reader uses them: with a keyboard, a mouse, two tabs, Back and a printer.
//! The tests themselves are the scripts beside this file.

use std::process::Command;
use std::sync::{Mutex, PoisonError};

use crate::common::{Output, command, repository};

fn run(browser: &str, scripts: &[&str]) {
    // Several browsers at once would only slow each other down.
    static TURN: Mutex<()> = Mutex::new(());
    let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
    assert!(repository(".ci/node_modules/puppeteer-core").exists(), "run `npm ci --prefix .ci` first");
    let book = tempfile::tempdir().unwrap();
    crate::book::export(book.path());
    // Firefox has no WebGL without a display, even when it shows no window.
    let output = Output::of(
        Command::new("xvfb-run")
            .args(["--auto-servernum", "node", "--test", "--test-concurrency=1", "--test-reporter=spec"])
            .args(scripts.iter().map(|name| repository(&format!("tests/export/readers/{name}.mjs"))))
            .env("READER_BROWSER", browser)
            .env("READER_BOOK", book.path())
            .env("GLESSONS_BIN", command().get_program()),
    );
    assert_eq!(output.status, 0, "{}\n{}", output.stdout, output.stderr);
}

#[test]
#[ignore = "needs Chromium, Xvfb and Node.js"]
fn in_chromium() {
    run("chromium", &["editing", "reading", "pages"]);
}

#[test]
#[ignore = "needs Firefox, Xvfb and Node.js"]
fn in_firefox() {
    run("firefox", &["editing", "reading", "pages"]);
}

#[test]
#[ignore = "needs Chromium, Xvfb and Node.js"]
fn the_tasks_of_try_it_work_in_the_terminal_and_in_the_book() {
    run("chromium", &["tasks"]);
}
