//! Users' own shader files, run as they would run them.

#[path = "../common/mod.rs"]
mod common;
mod conventions;
mod drivers;
mod editing;
mod faults;
mod frames;
mod inside;
mod projects;
mod textures;
mod tools;
mod wgsl;

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use common::Output;
use glessons::{Alpha, Picture};

const HEAD: &str = "precision highp float;\n";
const WIDTH: u32 = 40;
const HEIGHT: u32 = 20;

/// A folder to run in, with a space and Chinese in its name.
struct Folder(tempfile::TempDir);

impl Folder {
    fn with(files: &[(&str, &str)]) -> Self {
        let folder = Self(tempfile::Builder::new().prefix("我的 shaders").tempdir().unwrap());
        files.iter().for_each(|(name, text)| folder.write(name, text));
        folder
    }

    /// With one WebGL1 fragment shader, `a.frag`.
    fn with_color(declarations: &str, color: &str) -> Self {
        Self::with(&[("a.frag", &fragment(declarations, color))])
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    fn write_png(&self, name: &str, picture: &Picture) {
        picture.write_png(fs::File::create(self.path(name)).unwrap(), Alpha::Keep).unwrap();
    }

    /// `glessons run` with these words, at a small size.
    fn command(&self, words: &str) -> Command {
        let mut command = common::command();
        command.current_dir(self.0.path()).args(["run", "--size", &format!("{WIDTH}x{HEIGHT}")]);
        command.args(words.split(' '));
        command
    }

    fn run(&self, words: &str) -> Output {
        Output::of(self.command(words).arg("--json"))
    }

    /// The picture of a run that must find no error.
    fn picture(&self, words: &str) -> Picture {
        let output = self.run(&format!("{words} --alpha --out out.png"));
        assert_eq!(output.status, 0, "{output:?}");
        common::read_png(&self.path("out.png"))
    }
}

fn fragment(declarations: &str, color: &str) -> String {
    format!("{HEAD}{declarations}\nvoid main() {{\n    gl_FragColor = {color};\n}}\n")
}

/// The code, file and line of the first diagnostic.
fn first_finding(output: &Output) -> (String, String, u64) {
    let first = &output.json()["diagnostics"][0];
    let text = |key: &str| first[key].as_str().unwrap_or_else(|| panic!("no {key}: {output:?}")).to_owned();
    (text("code"), text("file"), first["line"].as_u64().unwrap())
}

/// Drivers round differently, by 1.
#[track_caller]
fn assert_draws(picture: &Picture, color: impl Fn(f32, f32) -> [f32; 4]) {
    let expected = Picture::from_fn(WIDTH, HEIGHT, |x, y| {
        let (u, v) = ((x as f32 + 0.5) / WIDTH as f32, (y as f32 + 0.5) / HEIGHT as f32);
        color(u, v).map(|channel| (channel * 255.0).round() as u8)
    });
    assert!(
        picture.difference(&expected).max_difference <= 1,
        "{:?}, not {:?}",
        picture.pixel(0, 0),
        expected.pixel(0, 0)
    );
}
