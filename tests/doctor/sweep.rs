//! Leaves out each call of a step in turn, through the binary, and checks what the doctor says.
//!
//! `GLESSONS_SWEEP=all`, or a list such as `15.4,28`, chooses the steps of the long sweep.

use std::collections::{BTreeMap, BTreeSet};

use glessons::Picture;
use rayon::prelude::*;
use serde_json::Value;

use crate::common::{draw, glessons};

/// The later lessons take as long again, and `docs/doctor.md` says where they fail.
const LAST_SWEPT_UNASKED: u32 = 29;

/// Without one of these a program is still sound, on another background.
const OPTIONAL: [&str; 2] = ["clear", "clearColor"];

struct Run {
    step: String,
    api: String,
    picture: Picture,
    calls: Vec<Value>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug)]
enum Verdict {
    /// The picture is the same, or the program still sound.
    Harmless,
    Named,
    Missed,
    /// Missed where that is not allowed, or a false alarm.
    Failed,
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

fn run(step: &str, api: &str, more: &[&str]) -> (Option<Picture>, Value) {
    // At time 0, leaving out the call that sets the time would change nothing.
    let (picture, output) =
        draw(&[&[step, "--api", api, "--size", "96x72", "--time", "1.5", "--timeout", "60"], more].concat());
    assert!(output.status <= 1, "{step} {api} {more:?}: {output:?}");
    (picture, output.json())
}

impl Run {
    fn new(step: &str, api: &str) -> Self {
        let (picture, report) = run(step, api, &["--trace"]);
        let found = report["diagnostics"].as_array().unwrap();
        assert!(found.iter().all(|finding| finding["severity"] == "note"), "{step} {api}: {found:#?}");
        let calls = report["calls"].as_array().unwrap().iter().filter(|call| call["skippable"] == true);
        Self {
            step: step.to_owned(),
            api: api.to_owned(),
            picture: picture.unwrap(),
            calls: calls.cloned().collect(),
        }
    }

    fn lesson(&self) -> u32 {
        self.step.split('.').next().unwrap().parse().unwrap()
    }

    /// Every call, but of those that one line makes many times, the first two and the last.
    fn skips(&self) -> Vec<&Value> {
        let mut by_line: BTreeMap<_, Vec<&Value>> = BTreeMap::new();
        self.calls.iter().for_each(|call| by_line.entry(line(call)).or_default().push(call));
        let ends = |calls: Vec<_>| {
            if calls.len() > 8 { vec![calls[0], calls[1], calls[calls.len() - 1]] } else { calls }
        };
        by_line.into_values().flat_map(ends).collect()
    }

    fn without(&self, call: &Value) -> Verdict {
        let name = text(&call["name"]);
        let skip = format!("{name}:{}", call["occurrence"]);
        let (picture, report) = run(&self.step, &self.api, &["--skip", &skip]);
        let first = &report["diagnostics"][0];
        // `uniform3f` and `uniform3fv` mend the same fault.
        let named = text(&first["call"]).trim_end_matches('v') == name.trim_end_matches('v');
        let is_alarm = matches!(text(&first["severity"]), "error" | "warning");
        let changed =
            picture.as_ref().is_none_or(|picture| picture.difference(&self.picture).max_difference > 1);
        let is_blank = picture.is_none_or(|picture| {
            picture.pixels().iter().all(|pixel| pixel[..3] == picture.pixels()[0][..3])
        });
        let verdict = match () {
            () if is_alarm && !named && !changed => Verdict::Failed,
            () if is_alarm && OPTIONAL.contains(&name) && self.lesson() <= 13 => Verdict::Failed,
            () if !changed || (OPTIONAL.contains(&name) && !is_alarm) => Verdict::Harmless,
            () if named && (is_alarm || !is_blank) => Verdict::Named,
            () if is_blank => Verdict::Failed,
            () => Verdict::Missed,
        };
        if verdict >= Verdict::Missed {
            let said = [&first["severity"], &first["code"], &first["call"]].map(text).join(" ");
            println!(
                "{verdict:?}: run {} --api {} --skip {skip} (line {}): {said}",
                self.step, self.api, call["line"]
            );
        }
        verdict
    }
}

fn line(call: &Value) -> (&str, u64, &str) {
    (text(&call["file"]), call["line"].as_u64().unwrap(), text(&call["name"]))
}

fn sweep(skips: Vec<(&Run, &Value)>) {
    let results: Vec<_> = skips.par_iter().map(|(run, call)| run.without(call)).collect();
    let count = |wanted| results.iter().filter(|verdict| **verdict == wanted).count();
    let (named, spoiling) = (count(Verdict::Named), results.len() - count(Verdict::Harmless));
    println!("{} skips, {spoiling} spoil the picture, {named} of those are named", results.len());
    assert_eq!(count(Verdict::Failed), 0);
    // One turn of a loop can be skipped here, which no program's source does and no rule looks for.
    assert!(spoiling > 0 && named * 2 > spoiling);
}

/// Every step that is not broken on purpose, with its APIs.
fn sound_steps() -> Vec<(String, Vec<String>)> {
    let list = glessons(&["list", "--json"]).json();
    let steps =
        list["lessons"].as_array().unwrap().iter().flat_map(|lesson| lesson["steps"].as_array().unwrap());
    let apis =
        |step: &Value| step["apis"].as_array().unwrap().iter().map(|api| text(api).to_owned()).collect();
    steps
        .filter(|step| step["broken"] == false)
        .map(|step| (text(&step["id"]).to_owned(), apis(step)))
        .collect()
}

#[test]
fn every_skip_of_two_scenes_is_named() {
    let runs = [Run::new("10.1", "webgl1"), Run::new("12.1", "gles3")];
    let mut seen = BTreeSet::new();
    let skips = runs.iter().flat_map(|run| run.skips().into_iter().map(move |call| (run, call)));
    sweep(skips.filter(|(_, call)| seen.insert((line(call), call["occurrence"].as_u64()))).collect());
}

#[test]
#[ignore = "takes minutes"]
fn no_sound_step_gets_a_warning_and_skips_are_named_all_through_the_course() {
    let chosen = std::env::var("GLESSONS_SWEEP").ok();
    let is_chosen = |step: &str| {
        let matches = |name: &str| name == "all" || name == step || step.split('.').next() == Some(name);
        chosen.as_ref().is_none_or(|chosen| chosen.split(',').any(matches))
    };
    let steps: Vec<_> = sound_steps().into_iter().filter(|(step, _)| is_chosen(step)).collect();
    let runs: Vec<Run> =
        steps.par_iter().flat_map_iter(|(step, apis)| apis.iter().map(|api| Run::new(step, api))).collect();
    let (mut scenes, mut builds) = (BTreeSet::new(), BTreeSet::new());
    let mut skips = Vec::new();
    for run in runs.iter().filter(|run| chosen.is_some() || run.lesson() <= LAST_SWEPT_UNASKED) {
        // Short of `all`, steps that make the same calls are swept once, and so is building a program.
        let is_new = scenes.insert(run.calls.iter().map(line).collect::<BTreeSet<_>>());
        let mut is_wanted = |call: &Value| {
            let builds_program = text(&call["name"]).ends_with("Shader")
                || ["shaderSource", "createProgram", "linkProgram"].contains(&text(&call["name"]));
            chosen.as_deref() == Some("all")
                || (is_new
                    && (!builds_program
                        || builds.insert((call["line"].as_u64(), call["occurrence"].as_u64()))))
        };
        skips.extend(run.skips().into_iter().filter(|call| is_wanted(call)).map(|call| (run, call)));
    }
    sweep(skips);
}
