//! What holds for every step from lesson 23 on.

use std::ops::RangeInclusive;

use glessons::Picture;

use crate::common::{Output, command, glessons, read_png, share_within};

/// A true ES 2 context has no multisampling, so the edges of these, and of lessons 30 on, may differ there.
const ANTIALIASED: [&str; 4] = ["24.1", "24.2", "24.4", "25.5"];
/// Nor does it have these.
const FIRST_WITH_VERTEX_ARRAYS: u64 = 32;

fn draw(step: &str, api: &str, environment: &[(&str, &str)]) -> (Picture, Output) {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("out.png");
    let args =
        ["run", step, "--api", api, "--size", "160x120", "--time", "0.5", "--alpha", "--json", "--out"];
    let output = Output::of(command().envs(environment.iter().copied()).args(args).arg(&file));
    assert!(file.exists(), "{step} as {api}: {output:?}");
    (read_png(&file), output)
}

fn check_lessons(numbers: RangeInclusive<u64>) {
    let list = glessons(&["list", "--json"]).json();
    for number in numbers {
        let lesson = list["lessons"].as_array().unwrap().iter().find(|lesson| lesson["number"] == number);
        for step in lesson.unwrap()["steps"].as_array().unwrap() {
            let id = step["id"].as_str().unwrap();
            let has_webgl1 = step["apis"].as_array().unwrap().contains(&"webgl1".into());
            let mut runs = vec![draw(id, "gles3", &[])];
            runs.extend(has_webgl1.then(|| draw(id, "webgl1", &[])));
            let suits_es2 =
                has_webgl1 && number < FIRST_WITH_VERTEX_ARRAYS && step["broken"] == false || number < 30;
            runs.extend(suits_es2.then(|| draw(id, "webgl1", &[("MESA_GLES_VERSION_OVERRIDE", "2.0")])));
            for (picture, output) in &runs {
                let report = output.json();
                let complains =
                    report["diagnostics"].as_array().unwrap().iter().any(|d| d["severity"] != "note");
                assert_eq!(complains, step["broken"] == true, "{id}: {report:#}");
                assert!(
                    picture.pixels().iter().all(|pixel| pixel[3] == 255),
                    "a page would show through {id}"
                );
            }
            // The same arithmetic on the same driver: only the last bit of a colour may differ.
            let [(gles3, _), (webgl1, _), es2 @ ..] = &runs[..] else { continue };
            assert!(share_within(webgl1, gles3, 1) >= 0.999, "{id} differs between the dialects");
            // ES 2 also does not filter across the edges of a cube map's faces.
            let share = if ANTIALIASED.contains(&id) || number >= 30 { 0.85 } else { 0.99 };
            assert!(
                es2.iter().all(|(es2, _)| share_within(webgl1, es2, 2) >= share),
                "{id} differs under ES 2"
            );
        }
    }
}

#[test]
fn lessons_23_to_25_are_sound_and_alike_in_every_context() {
    check_lessons(23..=25);
}

#[test]
fn lessons_26_to_29_are_sound_and_alike_in_every_context() {
    check_lessons(26..=29);
}

#[test]
fn lessons_30_to_35_are_sound_and_alike_in_every_context() {
    check_lessons(30..=35);
}

#[test]
fn lessons_36_to_41_are_sound_and_alike_in_every_context() {
    check_lessons(36..=41);
}
