//! Users' own pages: `run page.html`, `serve`, and the browser as an oracle for `Gl`.

#[path = "../common/mod.rs"]
mod common;
mod exported;
mod findings;
mod oracle;
mod pictures;
mod process;
mod serve;
mod server;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use common::Output;
use glessons::Picture;
use serde_json::Value;

/// Defines `gl`, and `paint(color)`, which covers the canvas by a draw call.
const PAINTER: &str = include_str!("pages/painter.js");

/// A folder of files, in which commands are run.
struct Site(tempfile::TempDir);

impl Site {
    fn new(files: &[(&str, &str)]) -> Self {
        let site = Self(tempfile::tempdir().unwrap());
        site.write("painter.js", PAINTER);
        files.iter().for_each(|(name, text)| site.write(name, text));
        site
    }

    /// `page.html`, whose `script` starts on line 3 and may call `paint`.
    fn painting(script: &str) -> Self {
        let top = "<!doctype html><canvas width=40 height=30></canvas><script src=painter.js></script>";
        Self::new(&[("page.html", &format!("{top}\n<script>\n{script}\n</script>"))])
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    fn command(&self, args: &[&str]) -> Command {
        let mut command = common::command();
        command.current_dir(self.0.path()).args(args);
        command
    }

    /// Runs `page.html`, and gives its picture, if any, and its report.
    fn run(&self, args: &[&str]) -> (Option<Picture>, Value) {
        let out = self.path("out.png");
        let _ = fs::remove_file(&out);
        let usual = ["run", "page.html", "--offline", "--json", "--timeout", "120", "--out", "out.png"];
        let output = Output::of(self.command(&usual).args(args));
        let report = output.json();
        let has_error = report["diagnostics"]
            .as_array()
            .is_some_and(|all| all.iter().any(|one| one["severity"] == "error"));
        assert_eq!(output.status, i32::from(has_error), "{output:?}");
        (out.exists().then(|| common::read_png(&out)), report)
    }

    /// The middle pixel of a run that replays to the browser's picture with nothing but notes to report.
    fn color(&self, args: &[&str]) -> [u8; 4] {
        let (picture, report) = self.run(args);
        assert_eq!(report["picture"], "replay", "{report:#}");
        assert!(
            report["diagnostics"].as_array().unwrap().iter().all(|one| one["severity"] == "note"),
            "{report:#}"
        );
        middle(&picture.unwrap())
    }
}

fn middle(picture: &Picture) -> [u8; 4] {
    picture.pixel(picture.width() / 2, picture.height() / 2)
}

fn png(path: &Path, width: u32, color: impl FnMut(u32, u32) -> [u8; 4]) {
    Picture::from_fn(width, width, color)
        .write_png(fs::File::create(path).unwrap(), glessons::Alpha::Keep)
        .unwrap();
}

/// Waits, generously, until `look` finds something.
fn wait_for<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(start.elapsed() < Duration::from_secs(180), "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(30));
    }
}
