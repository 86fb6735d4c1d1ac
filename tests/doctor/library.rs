//! What a program of one's own can count on.

use glessons::glow::*;
use glessons::{Lang, render_diagnostics};

use crate::program::*;

#[test]
fn experiments_change_neither_the_picture_nor_the_trace() {
    let gl = Triangle {
        extra: |gl, _| gl.enable(CULL_FACE),
        corners: &[-0.5, -0.5, 0.0, 0.5, 0.5, -0.5],
        ..Triangle::default()
    }
    .draw();
    let (picture, trace) = (gl.picture(), gl.trace());
    assert_eq!(gl.diagnose()[0].code, "faces-culled");
    assert_eq!((gl.picture(), gl.trace()), (picture, trace));

    // The context still works, and the mended program is let be.
    gl.front_face(CW);
    gl.begin_frame();
    clear_and_draw(&gl, 3);
    assert_eq!(gl.picture().pixel(48, 32)[0], 255);
    assert_eq!(gl.diagnose(), []);
}

#[test]
fn a_finding_quotes_the_callers_own_line() {
    let gl = Triangle::default().draw();
    let line = line!() + 1;
    gl.clear(COLOR_BUFFER_BIT);
    let found = gl.diagnose();
    let shown = render_diagnostics(&found, Lang::En);
    assert!(
        shown.contains(&format!("library.rs:{line}:8")) && shown.contains("gl.clear(COLOR_BUFFER_BIT);"),
        "{shown}"
    );
    assert!(render_diagnostics(&found, Lang::Zh).contains("擦掉"));
}

#[test]
fn a_fault_repeated_by_every_draw_of_every_frame_is_told_once() {
    let frame = |gl: &glessons::Gl, _| (0..2000).for_each(|_| clear_and_draw(gl, 6));
    Triangle { frame, frames: 5, ..Triangle::default() }.has("wrong-count", Some("drawArrays"), &[]);
}

#[test]
fn a_context_with_no_calls_has_no_findings() {
    let gl = glessons::Gl::headless(Triangle::default().canvas).unwrap();
    assert_eq!(gl.diagnose(), []);
    gl.begin_frame();
    gl.clear_color(0.2, 0.3, 0.4, 1.0);
    gl.clear(COLOR_BUFFER_BIT);
    assert_eq!(gl.diagnose(), []);
}
