//! `glessons practice`, driven as learners and teachers drive it.

#[path = "../common/mod.rs"]
mod common;

mod answers;
mod calls;
mod class;
mod feedback;
mod folder;
mod handed_in;
mod live;
mod pack;

use std::fs;
use std::path::{Path, PathBuf};

use common::Output;
use serde_json::Value;
use tempfile::TempDir;

/// A folder to work in.
struct Room(TempDir);

impl Room {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    fn practice(&self, args: &[&str]) -> Output {
        Output::of(common::command().current_dir(self.0.path()).arg("practice").args(args))
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn solution(&self, name: &str) -> String {
        let output = self.practice(&["solution", name]);
        assert_eq!((output.status, output.stderr.as_str()), (0, ""));
        output.stdout
    }

    /// Each folder's answer to one exercise, as `--json` gives it.
    fn grade(&self, name: &str, more: &[&str]) -> Vec<Value> {
        let graded = self.practice(&[&["grade", "--json", "--only", name], more].concat()).json();
        graded["folders"].as_array().unwrap().iter().map(|folder| folder["exercises"][0].clone()).collect()
    }
}

/// The code of an answer's first diagnostic, or `passed`.
fn outcome(answer: &Value) -> &str {
    if answer["passed"] == true { "passed" } else { answer["diagnostics"][0]["code"].as_str().unwrap() }
}

fn csv_rows(text: &str) -> Vec<csv::StringRecord> {
    csv::Reader::from_reader(text.as_bytes()).records().map(Result::unwrap).collect()
}
