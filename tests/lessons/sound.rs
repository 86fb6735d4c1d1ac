//! The steps that are meant to work.

use crate::common::{command, share_within};
use crate::run::{APIS, Run, steps};

/// Taller than wide and odd both ways, unlike any default.
const SMALL: Option<&str> = Some("113x151");

fn assert_right(run: &Run) {
    run.assert_sound();
    run.assert_colors();
}

#[test]
fn each_step_is_right_at_its_own_size() {
    for step in steps(false) {
        let run = Run::new(&step, "webgl1", None, 0.0);
        assert_right(&run);
        let size = if step.starts_with("10.") || step == "13.2" { (600, 400) } else { (800, 600) };
        assert_eq!((run.drawn().width(), run.drawn().height()), size, "{step}");
    }
}

#[test]
fn both_dialects_draw_the_same_right_picture_at_another_size_and_time() {
    for step in steps(false) {
        let [webgl1, gles3] = APIS.map(|api| Run::new(&step, api, SMALL, 2.75));
        assert_right(&webgl1);
        gles3.assert_sound();
        assert_eq!(share_within(webgl1.drawn(), gles3.drawn(), 0), 1.0, "{step}");
    }
}

#[test]
fn webgl1_needs_no_more_than_es_2() {
    for step in steps(false) {
        let mut command = command();
        command.env("MESA_GLES_VERSION_OVERRIDE", "2.0");
        assert_right(&Run::through(command, &step, "webgl1", Some("96x64"), 1.5));
    }
}

/// A 16-bit `mediump` would blur the columns past 1024 and make the time jump.
#[test]
fn wide_pictures_are_right_ten_minutes_in() {
    for step in ["2.2", "5.1", "7.1", "9.3", "12.1"] {
        APIS.iter().for_each(|api| assert_right(&Run::new(step, api, Some("3840x24"), 600.1)));
    }
    assert_right(&Run::new("8.5", "webgl1", Some("3840x2160"), 600.0));
}

#[test]
#[ignore = "needs a minute or two"]
fn every_step_is_right_at_4k_ten_minutes_in() {
    for step in steps(false) {
        APIS.iter().for_each(|api| assert_right(&Run::new(&step, api, Some("3840x2160"), 600.0)));
    }
}
