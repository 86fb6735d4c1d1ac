//! The steps that are wrong on purpose go wrong as their text says.

use crate::common::repository;
use crate::run::{APIS, Run, steps};

const SMALL: Option<&str> = Some("160x120");

#[test]
fn exactly_these_steps_are_broken() {
    assert_eq!(steps(true), ["10.6", "13.4", "13.5", "13.6", "13.7", "13.8", "13.9"]);
}

#[test]
fn a_wrong_picture_is_still_drawn() {
    for (step, size) in [("10.6", None), ("13.4", SMALL), ("13.8", SMALL)] {
        for api in APIS {
            Run::new(step, api, size, 1.5).assert_colors();
        }
    }
}

#[test]
fn shaders_that_do_not_build_are_blamed_on_their_line() {
    let faults = [("13.5", "u_resolution.x"), ("13.6", "vec4 v_color;"), ("13.7", "out vec4 fragColor;")];
    for (step, fault) in faults {
        for api in APIS {
            let run = Run::new(step, api, SMALL, 0.0);
            assert_eq!((run.output.status, &run.picture), (1, &None), "{}", run.name);

            let first = &run.complaints()[0];
            let source = std::fs::read_to_string(repository(first["file"].as_str().unwrap())).unwrap();
            let line = source.lines().nth(first["line"].as_u64().unwrap() as usize - 1).unwrap();
            assert!(first["severity"] == "error" && line.contains(fault), "{}: {first}", run.name);
            // Some drivers link a misspelt varying without a word.
            let has_log = !run.output.json()["info_logs"].as_array().unwrap().is_empty();
            assert!(has_log || step == "13.6", "{}", run.name);
        }
    }
}

#[test]
fn the_wall_clock_freezes_the_triangle() {
    for api in APIS {
        let [now, later] = [0.0, 1.5].map(|time| Run::new("13.9", api, SMALL, time));
        assert_eq!(now.drawn(), later.drawn());
        assert_eq!(now.drawn().pixel(80, 60), now.drawn().pixel(45, 32), "the rings are gone too");
    }
}

#[test]
fn a_wrong_picture_never_passes_without_a_word() {
    for (step, size) in [("10.6", None), ("13.4", SMALL), ("13.8", SMALL), ("13.9", SMALL)] {
        for api in APIS {
            let run = Run::new(step, api, size, 1.5);
            assert!(!run.complaints().is_empty(), "{}", run.name);
        }
    }
}
