//! The shaders in `../shared/shaders`, which come with Chromium's verdicts.

use serde_json::Value;

use crate::common::chromium::Shader;
use crate::common::shared;
use crate::{check_each, errors};

/// Each shader of a file, with its row.
pub fn rows(name: &str) -> (Vec<Shader>, Vec<Value>) {
    let text = std::fs::read_to_string(shared("shaders").join(name)).unwrap();
    let read = |line: &str| {
        let row: Value = serde_json::from_str(line).unwrap();
        (Shader { is_vertex: row["stage"] == "vert", source: row["source"].as_str().unwrap().into() }, row)
    };
    text.lines().map(read).unzip()
}

#[test]
#[ignore = "needs ../shared"]
fn every_verdict_agrees() {
    for name in ["conformance.jsonl", "browser-rules.jsonl"] {
        let (shaders, rows) = rows(name);
        let files = check_each(&shaders);
        let misses = rows.iter().zip(&files).filter(|(row, file)| row["accepted"] != file["accepted"]);
        let misses: Vec<String> =
            misses.map(|(row, file)| format!("{} {} {:?}", row["id"], row["log"], errors(file))).collect();
        assert!(!rows.is_empty() && misses.is_empty(), "{misses:#?}");
    }
}

#[test]
#[ignore = "needs ../shared"]
fn each_reported_bug_gets_one_error_on_its_line() {
    let folder = shared("shaders/reports");
    let index: Vec<Value> =
        serde_json::from_slice(&std::fs::read(folder.join("index.json")).unwrap()).unwrap();
    let output = crate::common::glessons(&["check", "--json", folder.to_str().unwrap()]).json();
    for case in index.iter().filter(|case| !case["chromium"].is_null()) {
        let (id, chromium) = (case["id"].as_str().unwrap(), &case["chromium"]);
        let files = output["files"].as_array().unwrap().iter();
        let found: Vec<&Value> =
            files.filter(|file| file["file"].as_str().unwrap().contains(id)).flat_map(errors).collect();
        // A page that fetches a file loses its byte order mark before WebGL sees it.
        let works = chromium["linked"] == true
            || chromium["first_error"].as_str().is_some_and(|_| id.ends_with("bom"));
        assert_eq!(found.len(), usize::from(!works), "{id}: {found:?}");
        if !works && chromium["accepted"] == false {
            assert_eq!(found[0]["line"], chromium["first_error_line"], "{id}");
        }
    }
}
