//! `glessons check`, as a user runs it.

#[path = "../common/mod.rs"]
mod common;

mod browser;
mod command;
mod corpus;
mod explanations;
mod limits;
mod rules;
mod typos;

use common::chromium::Shader;
use serde_json::Value;

fn fragment(source: impl Into<String>) -> Shader {
    Shader { is_vertex: false, source: source.into() }
}

fn vertex(source: impl Into<String>) -> Shader {
    Shader { is_vertex: true, source: source.into() }
}

/// The `files` that one run over all these groups reports. The shaders of a group share a stem.
fn check_groups<'a>(groups: impl IntoIterator<Item = &'a [Shader]>) -> Vec<Value> {
    let folder = tempfile::tempdir().unwrap();
    let mut count = 0;
    for (index, group) in groups.into_iter().enumerate() {
        for shader in group {
            let extension = if shader.is_vertex { "vert" } else { "frag" };
            std::fs::write(folder.path().join(format!("{index:06}.{extension}")), &shader.source).unwrap();
            count += 1;
        }
    }
    let output = common::glessons(&["check", "--json", folder.path().to_str().unwrap()]);
    let files = output.json()["files"].as_array().unwrap_or_else(|| panic!("{output:?}")).clone();
    assert_eq!(files.len(), count);
    files
}

fn check_each(shaders: &[Shader]) -> Vec<Value> {
    check_groups(shaders.chunks(1))
}

fn check_one(shader: Shader) -> Value {
    check_each(&[shader]).remove(0)
}

fn errors(file: &Value) -> Vec<&Value> {
    file["diagnostics"].as_array().unwrap().iter().filter(|found| found["severity"] == "error").collect()
}
