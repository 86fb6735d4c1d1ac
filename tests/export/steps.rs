//! Every step's page draws what `run` draws.

use rayon::prelude::*;

use crate::browser::{self, View, Visit, text};
use crate::common::glessons;

/// The second time is after every motion has gone round once, and the second window has another shape.
const VIEWS: [View; 2] = [View { time: 1.3, window: [333, 251] }, View { time: 23.7, window: [300, 340] }];

/// How far a colour may be off, and the share of the pixels that may be off by more.
///
/// Drivers round differently, and disagree about pixels whose centres lie on an edge and about where their
/// samples are. `docs/export.md` gives the reason for each step that is allowed more.
fn tolerance(step: &str) -> (u8, f64) {
    let share = match step {
        "13.9" | "31.4" => 0.13,
        "40.4" => 0.5,
        "36.2" => 0.08,
        "17.1" | "17.2" | "25.3" | "31.1" | "31.2" | "31.3" | "31.5" | "39.2" => 0.04,
        _ => 0.01,
    };
    (3, share)
}

#[test]
#[ignore = "needs Chromium"]
fn every_step_draws_what_run_draws() {
    let (folder, list) = (tempfile::tempdir().unwrap(), glessons(&["list", "--json"]).json());
    let mut forms = Vec::new();
    for step in
        list["lessons"].as_array().unwrap().iter().flat_map(|lesson| lesson["steps"].as_array().unwrap())
    {
        let apis = step["apis"].as_array().unwrap().iter();
        forms.extend(apis.map(|api| [step["id"].as_str().unwrap(), "--api", api.as_str().unwrap()]));
    }
    let export = |args: &[&str; 3]| {
        let page = folder.path().join(format!("{}-{}.html", args[0], args[2]));
        let report = glessons(&[&["export", "--json", "--out", text(&page)], &args[..]].concat()).json();
        (Visit { page, views: VIEWS.to_vec() }, report)
    };
    let (visits, reports): (Vec<_>, Vec<_>) = forms.par_iter().map(export).unzip();
    let (seen, mut console) = browser::visit(&visits);

    let check = |(args, seen): (&[&str; 3], &Vec<browser::Seen>)| {
        if !seen[0].log.is_empty() {
            let (drawn, _) = crate::common::draw(args);
            return drawn.map(|_| format!("{args:?} shows {}", seen[0].log));
        }
        let (tolerance, allowed) = tolerance(args[0]);
        let unlike = |(view, seen): (&View, &browser::Seen)| {
            browser::share_unlike_run(args, view.time, &seen.picture, tolerance)
        };
        let shares: Vec<f64> = VIEWS.iter().zip(seen).map(unlike).collect();
        shares.iter().any(|share| *share > allowed).then(|| format!("{args:?} differs in {shares:.4?}"))
    };
    let failures: Vec<String> = forms.par_iter().zip(&seen).filter_map(check).collect();
    for (visit, _) in
        visits.iter().zip(&reports).filter(|(_, report)| report["diagnostics"][0]["severity"] == "error")
    {
        console.retain(|line| !line.contains(text(&visit.page)));
    }
    // A log of several lines has its page's name on the last.
    console.retain(|line| !line.contains("Uncaught Error") || line.contains(".html"));
    assert!(failures.is_empty() && console.is_empty(), "{}\n{}", failures.join("\n"), console.join("\n"));
}
