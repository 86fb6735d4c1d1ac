//! The cases in `rules.txt` and `pairs.txt`: small shaders, each with the one error that it must get.

use crate::common::chromium::Shader;
use crate::{check_groups, errors, fragment, vertex};

pub struct Case {
    pub line: &'static str,
    /// None for a shader that is accepted.
    pub code: Option<&'static str>,
    pub shaders: Vec<Shader>,
}

/// `globals @ body of main`, with a version line and a default precision before it. `⏎` ends a line.
fn complete(version: &str, is_vertex: bool, code: &str) -> Shader {
    let (globals, body) = code.split_once('@').unwrap_or((code, ""));
    let version = if version == "300" { "#version 300 es\n" } else { "" };
    let (directives, globals) = globals.rsplit_once('§').unwrap_or(("", globals));
    let source =
        format!("{version}{directives}\nprecision highp float;\n{globals}\nvoid main() {{\n{body}\n}}\n")
            .replace('⏎', "\n");
    if is_vertex { vertex(source) } else { fragment(source) }
}

fn read(text: &'static str) -> Vec<Case> {
    let mut cases = Vec::new();
    for line in text.lines().filter(|line| !line.is_empty() && !line.starts_with("//")) {
        let [kind, code, source] = line.splitn(3, ' ').collect::<Vec<_>>()[..] else { panic!("{line}") };
        let versions = kind.trim_end_matches('v');
        for version in ["100", "300"].into_iter().filter(|version| versions == *version || versions == "all")
        {
            let shaders = match source.split_once("=>") {
                Some((first, second)) => {
                    vec![complete(version, true, first), complete(version, false, second)]
                }
                None => vec![complete(version, kind.ends_with('v'), source)],
            };
            cases.push(Case { line, code: Some(code).filter(|code| *code != "ok"), shaders });
        }
    }
    cases
}

pub fn cases() -> Vec<Case> {
    read(include_str!("rules.txt"))
}

pub fn extensions() -> Vec<Case> {
    read(include_str!("extensions.txt"))
}

pub fn pairs() -> Vec<Case> {
    read(include_str!("pairs.txt"))
}

#[test]
fn each_case_gets_its_one_error() {
    let cases: Vec<Case> = cases().into_iter().chain(extensions()).chain(pairs()).collect();
    let files = check_groups(cases.iter().map(|case| &case.shaders[..]));
    let mut files = files.iter();
    let mut wrong = Vec::new();
    for case in &cases {
        let found = files.by_ref().take(case.shaders.len()).flat_map(errors);
        let codes: Vec<&str> = found.map(|error| error["code"].as_str().unwrap()).collect();
        if codes != case.code.as_slice() {
            wrong.push(format!("{}: {codes:?}", case.line));
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}
