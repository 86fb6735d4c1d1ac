//! Every command that the docs and lessons show works as typed.

mod common;

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use common::{Output, command, repository};
use glessons::{Alpha, Picture};
use rayon::prelude::*;

const FRAGMENT: &str = "precision highp float;
uniform vec2 u_resolution;
uniform float u_time;
void main() {
    vec2 uv = gl_FragCoord.xy / u_resolution;
    float d = length(uv - 0.5);
    gl_FragColor = vec4(uv, 0.5 + 0.5 * sin(u_time + d), 1.0);
}
";
const VERTEX: &str =
    "attribute vec2 a_position;\nvoid main() { gl_Position = vec4(a_position, 0.0, 1.0); }\n";
const WGSL: &str = "@fragment fn main() -> @location(0) vec4f { return vec4f(1.0); }\n";
const SCRIPT: &str = "const gl = document.querySelector('canvas').getContext('webgl');
gl.clearColor(1, 0, 0, 1);
gl.clear(gl.COLOR_BUFFER_BIT);
";

/// The `glessons` lines in a page's `sh` blocks, without comments or redirections.
fn commands(markdown: &str) -> Vec<String> {
    let blocks = markdown.split("```sh\n").skip(1).filter_map(|rest| rest.split("```").next());
    let lines = blocks.flat_map(str::lines).map(|line| line.trim().replace("cargo run --", "glessons"));
    let lines = lines.filter(|line| line.starts_with("glessons"));
    // These two wait for a browser. `tests/page` runs them.
    let lines = lines.filter(|line| !matches!(line.split(' ').nth(1), Some("serve" | "oracle")));
    lines.filter_map(|line| Some(line.split(['#', '>', '|', '<']).next()?.trim().to_owned())).collect()
}

/// Makes the files that a reader is assumed to have.
fn supply(folder: &Path, word: &str) {
    let path = folder.join(word.rsplit('=').next().unwrap());
    let contents = match path.extension().and_then(|extension| extension.to_str()) {
        _ if word.ends_with('/') => {
            return fs::create_dir_all(&path)
                .and_then(|()| fs::write(path.join("a.frag"), FRAGMENT))
                .unwrap();
        }
        // No shell expands it, so it is one student's folder.
        _ if word.ends_with("/*") => return fs::create_dir_all(&path).unwrap(),
        // The docs' name for a teacher's pack.
        _ if word == "week3" => {
            fs::create_dir_all(&path).unwrap();
            let exercise = repository("lessons/01-solid-color/exercises/a-orange.frag.md");
            fs::copy(exercise, path.join("ring.frag.md")).unwrap();
            return;
        }
        Some("frag") => FRAGMENT.into(),
        Some("vert") => VERTEX.into(),
        Some("wgsl") => WGSL.into(),
        Some("obj") => "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n".into(),
        Some("js") => SCRIPT.into(),
        Some("html") => format!("<canvas width=800 height=600></canvas><script>{SCRIPT}</script>").into(),
        Some("png" | "jpg") => {
            let mut png = Vec::new();
            Picture::new(1, 1, vec![200; 4]).write_png(&mut png, Alpha::Opaque).unwrap();
            png
        }
        _ => return,
    };
    if !path.exists() {
        fs::create_dir_all(path.parent().unwrap()).and_then(|()| fs::write(path, contents)).unwrap();
    }
}

/// Runs a page's commands in order in one folder, since a later one may use what an earlier one made.
fn failures(lines: &[String]) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    let failure = |line: &String| {
        // `--watch` would wait for saves for ever.
        let words: Vec<&str> = line
            .split_whitespace()
            .skip(1)
            .filter(|word| *word != "--watch")
            .map(|word| word.trim_matches(['"', '\'']))
            .collect();
        words
            .iter()
            .zip([""].iter().chain(&words))
            .filter(|(_, before)| !["--out", "--record"].contains(before))
            .for_each(|(word, _)| supply(folder.path(), word));
        let output = Output::of(command().args(&words).current_dir(&folder));
        // Status 1 is a diagnosis, which many examples are there to show.
        (output.status > 1).then(|| format!("{line}: {}", output.stderr))
    };
    lines.iter().filter_map(failure).collect()
}

#[test]
#[ignore = "runs hundreds of commands at full size"]
fn every_command_shown_works() {
    let files = ["README.md", "README.zh.md", "docs", "lessons"]
        .into_iter()
        .flat_map(|top| walkdir::WalkDir::new(repository(top)));
    let pages = files
        .map(Result::unwrap)
        .filter(|file| file.path().extension().is_some_and(|extension| extension == "md"));
    let scripts: BTreeSet<Vec<String>> =
        pages.map(|page| commands(&fs::read_to_string(page.path()).unwrap())).collect();
    assert!(scripts.iter().flatten().count() > 100);
    let failed: Vec<String> = scripts.par_iter().flat_map(|lines| failures(lines)).collect();
    assert!(failed.is_empty(), "{}", failed.join("\n"));
}
