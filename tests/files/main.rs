//! Users' files: read as they were saved, and never lost.

#[path = "../common/mod.rs"]
mod common;
mod images;
mod reading;
mod recordings;
#[cfg(target_os = "linux")]
mod signals;
#[cfg(target_os = "linux")]
mod threads;
mod writing;

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;
use std::process::Command;

use common::Output;
use glessons::{Alpha, Picture};

const RED: &str = "precision mediump float;\nvoid main() {\n  gl_FragColor = vec4(1.0, 0.0, 0.0, 1.0);\n}\n";
const SHOW_IMAGE: &str = "precision highp float;
uniform sampler2D u_tex0;
uniform vec2 u_resolution;
void main() { gl_FragColor = texture2D(u_tex0, gl_FragCoord.xy / u_resolution); }
";

/// A scratch folder that commands run in.
struct Folder(tempfile::TempDir);

impl Folder {
    fn with(files: &[(&str, &[u8])]) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        files.iter().for_each(|(name, bytes)| folder.write(name, bytes));
        folder
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    /// Every file directly inside it.
    fn contents(&self) -> BTreeMap<PathBuf, Vec<u8>> {
        let paths = fs::read_dir(self.0.path()).unwrap().map(|entry| entry.unwrap().path());
        paths.filter_map(|path| Some((path.clone(), fs::read(path).ok()?))).collect()
    }

    fn command(&self, words: &str) -> Command {
        let mut command = common::command();
        command.current_dir(self.0.path()).args(words.split(' '));
        command
    }

    fn run(&self, words: &str) -> Output {
        Output::of(&mut self.command(words))
    }

    /// What `run` draws.
    fn picture(&self, words: &str) -> Picture {
        let output = self.run(&format!("run {words} --alpha --out drawn.png"));
        assert_eq!(output.status, 0, "{words}: {output:?}");
        common::read_png(&self.path("drawn.png"))
    }
}

fn png(picture: &Picture) -> Vec<u8> {
    let mut bytes = Vec::new();
    picture.write_png(&mut bytes, Alpha::Keep).unwrap();
    bytes
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect()
}
