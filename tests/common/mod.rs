//! What the test suites share.

// Each suite is a crate of its own and uses only some of this.
#![allow(dead_code)]

pub mod chromium;

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use glessons::Picture;
use serde_json::Value;

/// The binary, in English, with no display and no colour. `GLESSONS_BIN` names another build of it.
pub fn command() -> Command {
    let mut command =
        Command::new(env::var_os("GLESSONS_BIN").unwrap_or(env!("CARGO_BIN_EXE_glessons").into()));
    for name in ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET", "LANGUAGE", "CLICOLOR_FORCE"] {
        command.env_remove(name);
    }
    command.env("LC_ALL", "en_US.UTF-8").env("NO_COLOR", "1");
    command
}

/// How a run of the binary ended.
#[derive(Debug)]
pub struct Output {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Output {
    /// Runs the command to its end. Death by a signal fails the test.
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        Self {
            status: output.status.code().unwrap_or_else(|| panic!("{command:?} died: {output:?}")),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }

    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|error| panic!("{error}: {self:?}"))
    }
}

/// Runs `glessons` with these arguments.
pub fn glessons(args: &[&str]) -> Output {
    Output::of(command().args(args))
}

/// Runs `glessons run ARGS --out FILE --alpha --json`, and returns the picture, if any, with the output.
pub fn draw(args: &[&str]) -> (Option<Picture>, Output) {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("out.png");
    let output = Output::of(command().arg("run").args(args).args(["--alpha", "--json", "--out"]).arg(&file));
    (file.exists().then(|| read_png(&file)), output)
}

/// The picture of a run that must draw one.
pub fn picture(args: &[&str]) -> Picture {
    let (picture, output) = draw(args);
    picture.unwrap_or_else(|| panic!("run {args:?} drew nothing: {output:?}"))
}

pub fn read_png(path: &Path) -> Picture {
    let mut decoder = png::Decoder::new(std::io::Cursor::new(std::fs::read(path).unwrap()));
    decoder.set_transformations(png::Transformations::ALPHA);
    let mut reader = decoder.read_info().unwrap();
    let mut rgba = vec![0; reader.output_buffer_size().unwrap()];
    let info = reader.next_frame(&mut rgba).unwrap();
    Picture::new(info.width, info.height, rgba.rchunks(info.line_size).collect::<Vec<_>>().concat())
}

/// The share of pixels in which no channel differs by more than `tolerance`.
pub fn share_within(a: &Picture, b: &Picture, tolerance: u8) -> f64 {
    a.distances(b).filter(|distance| *distance <= tolerance).count() as f64 / a.pixels().len() as f64
}

/// A path in the repository.
pub fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// A path in `../shared`, for the suites that are ignored without it.
pub fn shared(path: &str) -> PathBuf {
    let path = repository("../shared").join(path);
    assert!(path.exists(), "{} is missing", path.display());
    path
}
