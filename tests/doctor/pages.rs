//! The slips that are made in JavaScript, in a real browser.

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::common::{Output, command};

/// A browser keeps 16 contexts.
const CANVASES_TO_A_PAGE: usize = 12;

fn findings(folder: &Path, page: &str) -> Vec<Value> {
    findings_at(folder, page, "0")
}

fn findings_at(folder: &Path, page: &str, time: &str) -> Vec<Value> {
    let out = tempfile::tempdir().unwrap();
    let mut run = command();
    run.current_dir(folder).args([
        "run",
        page,
        "--time",
        time,
        "--offline",
        "--json",
        "--timeout",
        "120",
        "--out",
    ]);
    let report = Output::of(run.arg(out.path().join("a.png"))).json();
    report["diagnostics"].as_array().unwrap().clone()
}

fn alarms(found: &[Value]) -> impl Iterator<Item = &Value> {
    found.iter().filter(|finding| finding["severity"] != "note")
}

/// Keeps one side of each `«wrong¦right»`.
fn choose(program: &str, side: usize) -> String {
    let pieces = program.split(['«', '»']).enumerate();
    pieces.map(|(at, piece)| if at % 2 == 0 { piece } else { piece.split('¦').nth(side).unwrap() }).collect()
}

#[test]
#[ignore = "needs Chromium"]
fn each_slip_is_named_at_its_line_and_its_mend_is_let_be() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("vendor")).unwrap();
    fs::write(folder.path().join("vendor/kit.js"), include_str!("pages/kit.js")).unwrap();
    let cases: Vec<_> =
        include_str!("pages/slips.txt").lines().skip(1).filter_map(|line| line.split_once(' ')).collect();
    let mut wrong = Vec::new();
    for (cases, side) in cases.chunks(CANVASES_TO_A_PAGE).flat_map(|cases| [(cases, 0), (cases, 1)]) {
        let lines: String = cases.iter().map(|(_, program)| choose(program, side) + "\n").collect();
        let page =
            format!("<!doctype html><body><script src=vendor/kit.js></script><script>\n{lines}</script>");
        fs::write(folder.path().join("page.html"), page).unwrap();
        let found = findings(folder.path(), "page.html");
        for ((code, program), line) in cases.iter().zip(2..) {
            let here: Vec<_> = alarms(&found).filter(|finding| finding["line"] == line).collect();
            let expected = if side == 0 { &[*code][..] } else { &[] };
            if !here.iter().map(|finding| &finding["code"]).eq(expected) {
                let said: Vec<_> = here.iter().map(|finding| &finding["message"]).collect();
                wrong.push(format!("{}\n  wants {expected:?}, got {said:?}", choose(program, side)));
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
#[ignore = "needs Chromium"]
fn the_page_around_a_canvas_is_taken_into_account() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("vendor")).unwrap();
    fs::write(folder.path().join("vendor/kit.js"), include_str!("pages/kit.js")).unwrap();
    let page = "<!doctype html><script src=vendor/kit.js></script>
<canvas style='width: 600px; height: 600px'></canvas><script>
gl = document.querySelector('canvas').getContext('webgl'); use(); attribute('p', 2, SQUARE); clear(); draw();
requestAnimationFrame(() => requestAnimationFrame(() => gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4))));
</script>";
    fs::write(folder.path().join("page.html"), page).unwrap();
    let found = findings_at(folder.path(), "page.html", "0.1");
    let found: Vec<_> =
        alarms(&found).map(|finding| format!("{} {}", finding["code"], finding["line"])).collect();
    assert_eq!(found, [r#""canvas-stretched" 2"#, r#""wiped-between-frames" 4"#]);
}

#[test]
#[ignore = "needs Chromium and ../shared"]
fn each_evident_report_gets_its_cause_first_and_no_mended_page_a_warning() {
    let pages = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/pages");
    let mut wrong = Vec::new();
    for entry in fs::read_to_string(pages.join("index.jsonl")).unwrap().lines() {
        let entry: Value = serde_json::from_str(entry).unwrap();
        let folder = pages.join(entry["case"].as_str().unwrap());
        let [broken, mended] = ["broken.html", "fixed.html"].map(|page| findings(&folder, page));
        let first = alarms(&broken).next();
        let is_named = first.is_some_and(|first| entry["lines"].as_array().unwrap().contains(&first["line"]));
        // What only intent makes wrong is a note at most.
        if if entry["evident"] == true { !is_named } else { first.is_some() } {
            wrong.push(format!("{entry}\n  got {first:?}"));
        }
        wrong.extend(alarms(&mended).map(|alarm| format!("{}, mended: {alarm}", entry["case"])));
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}
