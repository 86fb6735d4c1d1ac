//! `practice` in the window.

use crate::common::Output;
use crate::desktop::{Desktop, count};

fn open() -> Desktop {
    let mut desktop = Desktop::new();
    assert_eq!(Output::of(desktop.command().args(["practice", "init", "."])).status, 0);
    desktop.open(&["practice", "--timeout", "120"]);
    desktop.wait_for_title("01a ");
    desktop
}

#[track_caller]
fn wait_for_picture_in(desktop: &Desktop, color: [u8; 3]) {
    desktop.wait_until(&format!("a picture in {color:?}"), || count(&desktop.screenshot(), color) > 10_000);
}

#[test]
#[ignore = "needs Xvfb"]
fn an_answer_typed_in_the_window_is_graded_when_saved_and_never_lost() {
    let mut desktop = open();
    wait_for_picture_in(&desktop, [0, 0, 255]);
    desktop.click((1000, 700));
    desktop.press("ctrl+a");
    desktop.type_text("void main() {\r  lowp float green = 0.5;\rgl_FragColor = vec4(1, green, 0, 1); }");
    desktop.press("ctrl+s");
    desktop.wait_for_title("01b ");
    assert!(desktop.read("01a-orange.frag").contains("0.5;\n  gl_FragColor"), "Enter keeps the indentation");

    desktop.click((1000, 700));
    desktop.type_text("// mine");
    desktop.wait_for_title("*01b ");
    let before = desktop.screenshot().pixel(2, 2);
    desktop.press("ctrl+q");
    desktop.wait_until("a question", || desktop.screenshot().pixel(2, 2) != before);
    desktop.press("Return");
    assert_eq!(desktop.wait_for_exit(), 0);
    assert!(desktop.read("01b-three-slips.frag").contains("// mine"));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_save_in_another_editor_opens_that_exercise_whose_target_can_be_played() {
    let desktop = open();
    desktop.write("05a-breathe.frag", "void main() { gl_FragColor = vec4(0, 1, 1, 1); }");
    desktop.wait_for_title("05a ");
    wait_for_picture_in(&desktop, [0, 255, 255]);
    // The target starts at half red, and swings up to full.
    let is_bright = || {
        desktop.screenshot().pixels().iter().filter(|pixel| matches!(pixel, [160..=255, 0, 0, _])).count()
            > 10_000
    };
    assert!(!is_bright());
    desktop.press("space");
    desktop.wait_until("the target move", is_bright);
    desktop.press("n l");
    desktop.wait_for_title("05b 三");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_script_is_typed_and_graded_as_a_shader_is() {
    let desktop = open();
    desktop.write("01d-clear.js", "const gl = document.querySelector('canvas').getContext('webgl');\n");
    desktop.wait_for_title("01d ");
    desktop.click((1000, 700));
    desktop.press("ctrl+End");
    desktop.type_text("gl.clearColor(1, 0, 1, 1); gl.clear(gl.COLOR_BUFFER_BIT);");
    desktop.wait_for_title("*01d ");
    desktop.press("ctrl+s");
    wait_for_picture_in(&desktop, [255, 0, 255]);
    assert!(desktop.read("01d-clear.js").ends_with("gl.clear(gl.COLOR_BUFFER_BIT);"));
}
