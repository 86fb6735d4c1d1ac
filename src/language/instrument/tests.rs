//! Whatever a browser accepts must still be accepted once instrumented.

use super::*;
use crate::language::Stage;
use crate::language::glsl::{analyze, dialect_of};

/// Why an instrumented form of this shader is refused. A shader that is itself refused has none.
fn complaint(text: &str, stage: Stage) -> Option<String> {
    let source = Source::new("shader", text);
    let analysis = Some(analyze(&source, stage, dialect_of(text))).filter(Analysis::accepted)?;
    let modes = if stage == Stage::Vertex {
        vec![Mode::Vertex, Mode::Capture, Mode::VertexTrace]
    } else {
        vec![Mode::Output, Mode::Trace]
    };
    let printed = modes.into_iter().map(|mode| (instrument(&source, &analysis, &mode).text, Dialect::Es300));
    let kept = keep_inputs(&source, &analysis).filter(|_| stage == Stage::Fragment);
    let kept = kept.map(|kept| (kept.text().to_owned(), analysis.dialect));
    printed.chain(kept).find_map(|(text, dialect)| {
        let found = analyze(&Source::new("printed", &text), stage, dialect).diagnostics;
        let error = found.into_iter().find(|diagnostic| diagnostic.is_error())?;
        Some(format!("{} in {:?}", error.message.get(Default::default()), error.place.map(|at| at.line_text)))
    })
}

#[test]
#[ignore = "needs ../shared"]
fn the_conformance_shaders_survive() {
    let rows = concat!(env!("CARGO_MANIFEST_DIR"), "/../shared/shaders/conformance.jsonl");
    let rows = std::fs::read_to_string(rows).unwrap();
    let check = |row: &str| {
        let row: serde_json::Value = serde_json::from_str(row).unwrap();
        let stage =
            if row["stage"].as_str().unwrap().starts_with("vert") { Stage::Vertex } else { Stage::Fragment };
        complaint(row["source"].as_str().unwrap(), stage)
            .map(|complaint| format!("{}: {complaint}", row["id"]))
    };
    let complaints: Vec<String> = rows.lines().filter_map(check).collect();
    assert!(complaints.is_empty(), "{}", complaints.join("\n"));
}
