//! Findings do not depend on where `begin_frame` stands.

use bytemuck::cast_slice;
use glessons::glow::*;
use glessons::{Gl, Program, Severity};

use crate::program::*;

#[derive(Clone, Copy, Debug)]
enum Marks {
    BeforeTheSetUp,
    AfterIt,
    Never,
}

const MOVED: &str = "attribute vec2 a_pos;\nuniform vec2 u_shift;\nvoid main() {
  gl_Position = vec4(a_pos * 0.5 + u_shift, 0.0, 1.0);\n}";

fn shift(gl: &Gl, program: Program, x: f32) {
    gl.uniform_2_f32(gl.get_uniform_location(program, "u_shift").as_ref(), x, 0.0);
}

/// The codes of the warnings, which must be the same wherever the frames are marked.
#[track_caller]
fn warnings(frames: u32, frame: fn(&Gl, Program)) -> Vec<String> {
    let [first, rest @ ..] = [Marks::BeforeTheSetUp, Marks::AfterIt, Marks::Never].map(|marks| {
        let gl = Gl::headless(Triangle::default().canvas).unwrap();
        if matches!(marks, Marks::BeforeTheSetUp) {
            gl.begin_frame();
        }
        let program = build(&gl, MOVED, FRAGMENT);
        gl.use_program(Some(program));
        upload(&gl, ARRAY_BUFFER, cast_slice(&CORNERS));
        point(&gl, program, "a_pos", 2, 0, 0);
        set_color(&gl, program, [1.0, 0.5, 0.2, 1.0]);
        shift(&gl, program, -0.5);
        for number in 0..frames {
            if matches!((marks, number), (Marks::AfterIt, _) | (Marks::BeforeTheSetUp, 1..)) {
                gl.begin_frame();
            }
            frame(&gl, program);
        }
        gl.diagnose()
    });
    rest.iter().for_each(|other| assert_eq!(*other, first));
    first
        .iter()
        .filter(|found| found.severity != Severity::Note)
        .map(|found| found.code.to_string())
        .collect()
}

fn draw_move_draw(gl: &Gl, program: Program) {
    clear_and_draw(gl, 3);
    shift(gl, program, 0.5);
    gl.draw_arrays(TRIANGLES, 0, 3);
}

#[test]
fn draw_move_draw_is_sound_once_and_a_fault_when_it_repeats() {
    assert_eq!(warnings(1, draw_move_draw), [""; 0]);
    assert_eq!(warnings(3, draw_move_draw), ["state-left-over"]);
}

#[test]
fn a_fault_and_a_sound_frame_are_told_alike() {
    for frames in [1, 2] {
        assert_eq!(warnings(frames, |gl, _| clear_and_draw(gl, 3)), [""; 0]);
        assert_eq!(warnings(frames, |gl, _| clear_and_draw(gl, 2)), ["wrong-count"]);
    }
}

#[test]
fn a_program_with_nothing_to_draw_and_a_corner_viewport_are_sound() {
    let idle = |gl: &Gl, program| {
        gl.use_program(Some(build(gl, VERTEX, FRAGMENT)));
        gl.use_program(Some(program));
        clear_and_draw(gl, 3);
    };
    Triangle { frame: idle, frames: 2, ..Triangle::default() }.is_sound();
    Triangle { extra: |gl, _| gl.viewport(0, 0, WIDTH / 2, HEIGHT / 2), ..Triangle::default() }.is_sound();
}

#[test]
fn a_comment_on_its_line_allows_one_finding() {
    let gl = Triangle::default().draw();
    gl.clear(COLOR_BUFFER_BIT); // glessons: allow(never-used)
    assert_eq!(gl.diagnose()[0].code, "clear-after-draw");
    let gl = Triangle::default().draw();
    gl.clear(COLOR_BUFFER_BIT); // glessons: allow(never-used, clear-after-draw)
    assert_eq!(gl.diagnose(), []);
}
