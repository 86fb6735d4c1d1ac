//! `glessons myths`.

mod common;

use common::{Output, command, glessons, repository, shared};
use serde_json::Value;

fn myths(output: &Output) -> Vec<Value> {
    assert_eq!(output.status, 0, "{output:?}");
    output.json()["myths"].as_array().unwrap().clone()
}

#[test]
fn every_experiment_runs_and_no_false_claim_holds() {
    let myths = myths(&glessons(&["myths", "--json"]));
    for myth in &myths {
        assert!(!myth["observed"].as_str().unwrap().contains("do not build"), "{myth}");
        // NVIDIA's compiler takes some of what the specification forbids.
        let is_lenient = myth["observed"].as_str().unwrap().ends_with("error. This driver: no error.");
        assert!(myth["verdict"] == "depends" || myth["holds_here"] == false || is_lenient, "{myth}");
    }
    for entry in walkdir::WalkDir::new(repository("lessons")).into_iter().flatten() {
        let text = std::fs::read_to_string(entry.path()).unwrap_or_default();
        for link in text.split("(myth:").skip(1) {
            assert!(
                myths.iter().any(|myth| myth["id"] == link[..3]),
                "{}: {}",
                entry.path().display(),
                &link[..3]
            );
        }
    }
}

#[test]
fn observations_are_measured() {
    let observed =
        |id| myths(&glessons(&["myths", id, "--json"]))[0]["observed"].as_str().unwrap().to_owned();
    // A radius of 0.3 of the height, around x = 0.5 of the height.
    assert_eq!(observed("37"), "On a 400x300 canvas the shape is 180x180 pixels, centred at (150, 150).");
    assert!(observed("c67").contains("12 bytes"));
    assert!(observed("C65").contains("middle half"));
}

#[test]
fn a_claim_is_told_in_chinese_and_an_unknown_one_is_refused() {
    assert!(glessons(&["myths", "C21", "--lang", "zh"]).stdout.contains("不成立"));
    let unknown = glessons(&["myths", "C99"]);
    assert_eq!((unknown.status, unknown.stderr.lines().count()), (2, 1));
}

#[test]
#[ignore = "needs ../shared"]
fn each_doubtful_claim_has_its_experiment() {
    let myths = myths(&Output::of(command().args(["myths", "--json"])));
    for row in std::fs::read_to_string(shared("claims.md")).unwrap().lines() {
        let cells: Vec<&str> = row.split(" | ").collect();
        let needs_a_page = cells.get(5) == Some(&"No CSS.");
        if let Some(verdict) = cells
            .get(3)
            .and_then(|verdict| ["false", "depends"].into_iter().find(|word| verdict.starts_with(word)))
        {
            let found = myths.iter().find(|myth| myth["id"] == cells[0][2..]);
            assert!(needs_a_page || found.is_some_and(|myth| myth["verdict"] == verdict), "{row}");
        }
    }
}
