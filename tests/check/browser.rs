//! Comparisons with a real Chromium.

use crate::common::chromium::{self, Shader};
use crate::typos::{Random, lesson_shaders, with_typo};
use crate::{check_each, corpus, errors, rules};

/// `TYPOS` and `SEED` choose a longer or another run.
fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |value| value.parse().unwrap())
}

fn compare_typos(mut originals: Vec<Shader>) {
    let mut files = check_each(&originals).into_iter();
    originals.retain(|shader| files.next().unwrap()["accepted"] == true && shader.source.len() < 8000);
    let mut random = Random(setting("SEED", 1));
    let typo = |_| with_typo(&random.pick(&originals).clone(), &mut random);
    let (shaders, lines): (Vec<Shader>, Vec<u64>) = (0..setting("TYPOS", 2000)).map(typo).unzip();
    let (ours, theirs) = (check_each(&shaders), chromium::verdicts(&shaders));

    let (mut misses, mut refused, mut same_line, mut on_typo, mut alone) = (Vec::new(), 0, 0, 0, 0);
    for (index, (file, verdict)) in ours.iter().zip(&theirs).enumerate() {
        let errors = errors(file);
        if errors.is_empty() != verdict.accepted {
            misses.push(format!("{}\n{}\n{errors:?}", shaders[index].source, verdict.log));
        } else if let Some(first) = errors.first() {
            let line = first["line"].as_u64();
            refused += 1;
            same_line += u32::from(line == verdict.first_error_line());
            on_typo += u32::from(line != verdict.first_error_line() && line == Some(lines[index]));
            alone += u32::from(errors.len() == 1);
        }
    }
    println!(
        "{} typos, {} verdicts differ; of {refused} refused, {same_line} on Chromium's line, {on_typo} more on the typo's, {alone} with one error",
        shaders.len(),
        misses.len(),
    );
    misses.iter().for_each(|miss| println!("{miss}\n--------"));
    // docs/check.md lists the few things that Chromium takes against the specification.
    assert!(misses.len() * 1000 <= shaders.len());
    assert!(f64::from(same_line + on_typo) > 0.95 * f64::from(refused));
    assert!(f64::from(alone) > 0.85 * f64::from(refused));
}

#[test]
#[ignore = "needs Chromium"]
fn typos_in_the_lessons() {
    compare_typos(lesson_shaders());
}

#[test]
#[ignore = "needs Chromium and ../shared"]
fn typos_in_the_conformance_shaders() {
    compare_typos(corpus::rows("conformance.jsonl").0);
}

#[test]
#[ignore = "needs Chromium"]
fn typos_in_the_written_rules() {
    compare_typos(rules::cases().into_iter().flat_map(|case| case.shaders).collect());
}

#[test]
#[ignore = "needs Chromium"]
fn the_written_rules_are_the_browsers() {
    let (mut cases, pairs) = (rules::cases(), rules::pairs());
    cases.extend(rules::extensions());
    let shaders: Vec<Shader> = cases.iter().map(|case| case.shaders[0].clone()).collect();
    let sources: Vec<_> =
        pairs.iter().map(|case| (case.shaders[0].source.clone(), case.shaders[1].source.clone())).collect();
    let verdicts = chromium::verdicts(&shaders).into_iter().chain(chromium::link_verdicts(&sources));
    let wrong = cases
        .iter()
        .chain(&pairs)
        .zip(verdicts)
        .filter(|(case, verdict)| case.code.is_none() != verdict.accepted);
    let wrong: Vec<String> =
        wrong.map(|(case, verdict)| format!("{}: {:.200}", case.line, verdict.log)).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}
