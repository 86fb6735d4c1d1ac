//! Makes a learner's slips in the source of other people's pages, and counts how many the doctor names.
//!
//! `GLESSONS_SLIPS` names a folder of pages that may be written to. `GLESSONS_SLIPS_ROUNDS`, such as `2..4`,
//! chooses the slips: a round is one of each kind in each page, and no two rounds share a slip. The
//! recordings of the sound pages, and of the WebGL slips that were not named, are left in `target/tmp/slips`.

mod edits;

use std::collections::BTreeMap;
use std::fs;
use std::hash::BuildHasher;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use glessons::Picture;
use rustc_hash::FxBuildHasher;
use serde_json::Value;

use crate::common::{Output, command, read_png};
use edits::{KINDS, Kind, Slip};

/// What a slip came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Outcome {
    Harmless,
    /// Any browser reports that at its line.
    Throws,
    Missed,
    /// It got a warning that points elsewhere.
    Elsewhere,
    Named,
}

struct Run {
    picture: Option<Picture>,
    alarms: Vec<Value>,
}

/// Runs a page's text under a name of its own, beside the files that it loads.
fn run(folder: &Path, text: &str, record: Option<&Path>) -> Run {
    let page = tempfile::Builder::new().prefix("slip-").suffix(".htm").tempfile_in(folder).unwrap();
    fs::write(&page, text).unwrap();
    let (out, mut run) = (tempfile::tempdir().unwrap(), command());
    let png = out.path().join("picture.png");
    run.arg("run").arg(page.path()).arg("--root").arg(folder).arg("--out").arg(&png);
    run.args(record.into_iter().flat_map(|path| [Path::new("--record"), path]));
    let output = Output::of(run.args(["--size", "400x300", "--time", "0.05", "--offline", "--json"]));
    let report: Value = serde_json::from_str(&output.stdout).unwrap_or_default();
    let found = report["diagnostics"].as_array().into_iter().flatten();
    let alarms = found.filter(|finding| finding["severity"] != "note").cloned().collect();
    Run { picture: png.exists().then(|| read_png(&png)), alarms }
}

fn spoils(sound: &Picture, other: Option<&Picture>) -> bool {
    other.is_none_or(|other| {
        other.pixels().len() != sound.pixels().len()
            || other.distances(sound).filter(|distance| *distance > 16).count() * 100 >= sound.pixels().len()
    })
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|character: char| !character.is_alphanumeric() && character != '_')
        .filter(|word| !word.is_empty())
}

/// The method that a statement calls on the context.
fn call(statement: &str) -> Option<&str> {
    let mut calls = statement.split("gl.").skip(1).filter_map(|rest| Some(rest.split_once('(')?.0));
    calls.find(|name| name.chars().all(char::is_alphanumeric))
}

/// The variable that a statement gives a value to.
fn assigned(statement: &str) -> Option<&str> {
    let (target, _) = statement.split_once('=')?;
    words(target).find(|word| !["var", "let", "const"].contains(word)).filter(|_| !target.contains('('))
}

/// The statements of the page, as their lines from 1 and their text.
fn statements(page: &str) -> impl Iterator<Item = (std::ops::Range<usize>, String)> {
    let lines: Vec<&str> = page.lines().collect();
    edits::statements(page).into_iter().map(move |own| (own.start + 1..own.end + 1, lines[own].join("\n")))
}

/// Whether the slip is in a call of WebGL's or of a helper that is given `gl`, or in a number that goes to one.
fn is_webgl(slip: &Slip, page: &str) -> bool {
    let is_handed = |name| {
        statements(page).any(|(_, text)| call(&text).is_some() && words(&text).any(|word| word == name))
    };
    let is_helper = ["(gl,", "(gl)", "webglUtils."].iter().any(|sign| slip.was.contains(sign));
    call(&slip.was).is_some()
        || is_helper
        || !slip.was.contains('(') && assigned(&slip.was).is_some_and(is_handed)
}

/// The finding quotes the statement, a later one that its value goes into, or one beside the gap that it left.
/// Or it names the call that is missing there.
fn names(finding: &Value, slip: &Slip, page: &str) -> bool {
    let places = [finding].into_iter().chain(finding["related"].as_array().into_iter().flatten());
    let own = places.filter(|place| place["file"].as_str().is_some_and(|file| file.ends_with(".htm")));
    let quoted: Vec<usize> =
        own.filter_map(|place| place["line"].as_u64()).map(|line| line as usize).collect();
    let (mut carriers, mut reached) =
        (Vec::from_iter(assigned(&slip.was).map(str::to_owned)), vec![slip.lines.clone()]);
    for (lines, text) in statements(page).filter(|(lines, _)| lines.start >= slip.lines.end) {
        if words(&text).any(|word| carriers.iter().any(|carrier| carrier == word)) {
            carriers.extend(assigned(&text).map(str::to_owned));
            reached.push(lines);
        }
    }
    if slip.kind == Kind::Dropped {
        let mut all = statements(page).map(|(lines, _)| lines);
        reached.extend(
            statements(page).map(|(lines, _)| lines).filter(|lines| lines.end <= slip.lines.start).last(),
        );
        reached.extend(all.find(|lines| lines.start >= slip.lines.end));
    }
    let is_its_call = |call: &str| {
        finding["call"].as_str().is_some_and(|it| it.trim_end_matches('v') == call.trim_end_matches('v'))
    };
    quoted.iter().any(|line| reached.iter().any(|lines| lines.contains(line)))
        || [Kind::Dropped, Kind::Moved, Kind::Constant].contains(&slip.kind)
            && call(&slip.was).is_some_and(is_its_call)
}

/// Each slip's kind, whether it is in a WebGL call, and what it came to. A page that is flat or unsound has none.
fn try_page(path: &Path, rounds: &std::ops::Range<usize>, out: &Path) -> Vec<(Kind, bool, Outcome)> {
    let (folder, page) = (path.parent().unwrap(), fs::read_to_string(path).unwrap());
    let name = path.file_stem().unwrap().to_string_lossy();
    if page.contains("src=\"http") || !page.contains("getContext(") {
        return Vec::new();
    }
    let sound = run(folder, &page, Some(&out.join(format!("{name}.glrec"))));
    sound.alarms.iter().for_each(|alarm| println!("unsound {name}: {} {}", alarm["code"], alarm["line"]));
    let is_varied = |picture: &Picture| picture.pixels().iter().any(|pixel| *pixel != picture.pixels()[0]);
    let Some(picture) = sound.picture.filter(|picture| sound.alarms.is_empty() && is_varied(picture)) else {
        return Vec::new();
    };
    let chosen = KINDS.into_iter().flat_map(|kind| {
        let mut all = edits::slips(&page, kind);
        all.sort_by_cached_key(|slip| FxBuildHasher.hash_one((&name, &slip.is, slip.lines.start)));
        all.into_iter().enumerate().filter(|(round, _)| rounds.contains(round))
    });
    let outcomes = chosen.map(|(round, slip)| {
        let (edited, kept) = (slip.made_in(&page), out.join(format!("{name}-{:?}-{round}.glrec", slip.kind)));
        let run = run(folder, &edited, None);
        let outcome = match run.alarms.first() {
            _ if !spoils(&picture, run.picture.as_ref()) => Outcome::Harmless,
            _ if run.alarms.iter().any(|alarm| alarm["code"] == "uncaught-exception") => Outcome::Throws,
            None => Outcome::Missed,
            Some(first) if names(first, &slip, &edited) => Outcome::Named,
            Some(_) => Outcome::Elsewhere,
        };
        let is_webgl = is_webgl(&slip, &page);
        if matches!(outcome, Outcome::Missed | Outcome::Elsewhere) && is_webgl {
            self::run(folder, &edited, Some(&kept));
        }
        let flat = |text: &str| text.split_whitespace().take(24).collect::<Vec<_>>().join(" ");
        let said = run
            .alarms
            .first()
            .map(|first| format!("{} {}", first["code"], first["line"]))
            .unwrap_or_default();
        let (was, is) = (flat(&slip.was), flat(&slip.is));
        println!(
            "{outcome:?}\t{is_webgl}\t{name}-{:?}-{round}\t{:?}\t{was}\t{is}\t{said}",
            slip.kind, slip.lines
        );
        (slip.kind, is_webgl, outcome)
    });
    outcomes.collect()
}

#[test]
#[ignore = "needs Chromium, and a folder of pages in GLESSONS_SLIPS"]
fn most_slips_that_spoil_a_picture_are_named() {
    let folder = std::env::var("GLESSONS_SLIPS").expect("GLESSONS_SLIPS names no folder");
    let rounds = std::env::var("GLESSONS_SLIPS_ROUNDS").unwrap_or("0..1".into());
    let rounds =
        rounds.split_once("..").map(|(from, to)| from.parse().unwrap()..to.parse().unwrap()).unwrap();
    let out = Path::new(env!("CARGO_TARGET_TMPDIR")).join("slips");
    fs::create_dir_all(&out).unwrap();
    let mut pages: Vec<PathBuf> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    pages.retain(|page| page.extension().is_some_and(|extension| extension == "html"));
    pages.sort_by_key(|page| FxBuildHasher.hash_one(page.file_name()));
    let (pages, counts) = (Mutex::new(pages), Mutex::new(BTreeMap::<_, usize>::new()));
    let next = || pages.lock().unwrap().pop();
    std::thread::scope(|scope| {
        for _ in 0..std::thread::available_parallelism().unwrap().get() {
            scope.spawn(|| {
                for (kind, is_webgl, outcome) in
                    std::iter::from_fn(next).flat_map(|page| try_page(&page, &rounds, &out))
                {
                    *counts.lock().unwrap().entry((is_webgl, outcome, kind)).or_default() += 1;
                }
            });
        }
    });
    let counts = counts.into_inner().unwrap();
    counts.iter().for_each(|((is_webgl, outcome, kind), count)| {
        println!("webgl {is_webgl}, {outcome:?}, {kind:?}: {count}")
    });
    let total = |from| -> usize {
        counts.iter().filter(|((_, outcome, _), _)| *outcome >= from).map(|(_, count)| count).sum()
    };
    assert!(total(Outcome::Named) * 2 > total(Outcome::Missed));
}
