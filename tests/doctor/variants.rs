//! The common mistakes again, with other shapes, other names and another order of calls.

use bytemuck::cast_slice;
use glessons::glow::*;
use glessons::{Gl, Program};

use crate::program::*;

const POINTER: Option<&str> = Some("vertexAttribPointer");
const DRAW: Option<&str> = Some("drawArrays");
const IN_SPACE: &str = "attribute vec3 a_pos;\nvoid main() {\n  gl_Position = vec4(a_pos, 1.0);\n}";

fn sound() -> Triangle {
    Triangle::default()
}

fn square() -> Triangle {
    let corners = &[-1.0, -1.0, 1.0, -1.0, -1.0, 1.0, -1.0, 1.0, 1.0, -1.0, 1.0, 1.0];
    Triangle { corners, frame: |gl, _| clear_and_draw(gl, 6), ..sound() }
}

#[test]
fn sizes_strides_offsets_and_types() {
    let corners = &[0.0, 0.7, 0.0, -0.7, -0.7, 0.0, 0.7, -0.7, 0.0];
    let solid = Triangle {
        vertex: IN_SPACE,
        corners,
        attribute: |gl, program| point(gl, program, "a_pos", 3, 0, 0),
        ..sound()
    };
    solid.is_sound();
    Triangle { attribute: sound().attribute, ..solid }.has("wrong-attribute-size", POINTER, &["pass 3"]);
    Triangle { vertex: IN_SPACE, attribute: solid.attribute, ..square() }.has(
        "wrong-attribute-size",
        POINTER,
        &["pass 2"],
    );
    Triangle { frame: |gl, _| clear_and_draw(gl, 9), ..solid }.has("wrong-count", DRAW, &["draw 3"]);
    let with = |attribute| Triangle { attribute, ..sound() };
    with(|gl, program| point(gl, program, "a_pos", 2, 4, 0)).has("wrong-stride", POINTER, &["pass 8"]);
    with(|gl, program| point(gl, program, "a_pos", 2, 0, 8)).has("wrong-offset", POINTER, &["byte 8"]);
    with(|gl, _| {
        gl.enable_vertex_attrib_array(0);
        gl.vertex_attrib_pointer_f32(0, 2, SHORT, false, 0, 0);
    })
    .has("wrong-data-type", POINTER, &["pass FLOAT"]);
    with(|gl, _| {
        gl.enable_vertex_attrib_array(1);
        gl.vertex_attrib_pointer_f32(1, 2, FLOAT, false, 0, 0);
    })
    .has("attribute-not-enabled", Some("enableVertexAttribArray"), &["location 1", "location 0"]);
}

#[test]
fn the_arguments_of_the_draw() {
    Triangle { frame: |gl, _| gl.draw_arrays(TRIANGLES, 1, 3), ..sound() }.has(
        "wrong-count",
        DRAW,
        &["at vertex 1"],
    );
    Triangle { frame: |gl, _| gl.draw_arrays(TRIANGLES, 3, 0), ..sound() }.has(
        "wrong-count",
        DRAW,
        &["at vertex 3"],
    );
    let corners = &[-0.5, -0.5, 0.5, -0.5, -0.5, 0.5, 0.5, 0.5];
    Triangle { corners, ..square() }.has("wrong-count", DRAW, &["TRIANGLE_STRIP"]);
}

#[test]
fn a_second_attribute() {
    fn color(gl: &Gl, program: Program, data: &[f32], size: i32) {
        upload(gl, ARRAY_BUFFER, cast_slice(data));
        point(gl, program, "a_color", size, 0, 0);
    }
    let with = |uniforms| Triangle {
        vertex: "attribute vec2 a_pos;\nattribute vec4 a_color;\nvarying vec4 v_color;
void main() {\n  v_color = a_color;\n  gl_Position = vec4(a_pos, 0.0, 1.0);\n}",
        fragment: "precision mediump float;\nvarying vec4 v_color;\nvoid main() {\n  gl_FragColor = v_color;\n}",
        uniforms,
        ..sound()
    };
    with(|gl, program| color(gl, program, &[0.5; 12], 4)).is_sound();
    with(|gl, program| color(gl, program, &[0.5; 12], 3)).has("wrong-attribute-size", POINTER, &["pass 4"]);
    with(|gl, program| color(gl, program, &[0.5; 9], 4)).has("wrong-attribute-size", POINTER, &["pass 3"]);
    with(|gl, program| color(gl, program, &[0.5; 4], 4)).has(
        "buffer-too-small",
        Some("bufferData"),
        &["only 1"],
    );
    with(|gl, program| {
        point(gl, program, "a_color", 4, 0, 0);
        upload(gl, ARRAY_BUFFER, cast_slice(&[0.5_f32; 12]));
    })
    .has("wrong-buffer-bound", Some("bindBuffer"), &["buffer2"]);
}

#[test]
fn a_divisor_of_zero_under_any_name() {
    let fragment = "precision mediump float;\nuniform vec2 dims;\nvoid main() {
  gl_FragColor = vec4(gl_FragCoord.xy / dims, 0.5, 1.0);\n}";
    let zeroed = Triangle {
        fragment,
        uniforms: |gl, program| gl.uniform_2_f32(gl.get_uniform_location(program, "dims").as_ref(), 0.0, 0.0),
        ..sound()
    };
    zeroed.has("divided-by-zero", Some("uniform2f"), &["`dims`"]);
    Triangle { uniforms: nothing, ..zeroed }.has("uniform-never-set", Some("uniform2f"), &["`dims`"]);
    let fragment = "precision mediump float;\nuniform vec2 dims;\nvoid main() {
  gl_FragColor = vec4(dims.x > 0.0 ? gl_FragCoord.xy / dims : vec2(0.5), 0.5, 1.0);\n}";
    Triangle { fragment, ..zeroed }.is_sound();
}

#[test]
fn depth_and_clearing_with_no_frames_marked() {
    let with = |extra| Triangle { extra, frames: 0, ..sound() };
    with(|gl, _| {
        gl.enable(DEPTH_TEST);
        (0..2).for_each(|_| clear_and_draw(gl, 3));
    })
    .has("depth-not-cleared", Some("clear"), &[]);
    with(|gl, _| {
        gl.disable(SCISSOR_TEST);
        gl.draw_arrays(TRIANGLES, 0, 3);
        gl.clear(COLOR_BUFFER_BIT);
    })
    .has("clear-after-draw", Some("clear"), &[]);
    let vertex = "attribute vec2 a_pos;\nvoid main() {\n  gl_Position = vec4(a_pos, 1.0, 1.0);\n}";
    Triangle { vertex, extra: |gl, _| gl.enable(DEPTH_TEST), ..sound() }.has(
        "depth-test-fails",
        Some("depthFunc"),
        &["z below w"],
    );
}

#[test]
fn culling_and_the_viewport() {
    let culled = Triangle { extra: |gl, _| gl.enable(CULL_FACE), ..square() };
    assert_eq!(culled.draw().diagnose(), []);
    let corners = &[-1.0, -1.0, 1.0, -1.0, -1.0, 1.0, -1.0, 1.0, 1.0, 1.0, 1.0, -1.0];
    assert_eq!(Triangle { corners, ..culled }.draw().diagnose()[0].code, "faces-culled");
    let with = |extra| Triangle { extra, ..sound() };
    with(|gl, _| {
        gl.enable(CULL_FACE);
        gl.cull_face(FRONT);
    })
    .has("faces-culled", Some("cullFace"), &["gl.cull_face(FRONT)"]);
    with(|gl, _| gl.viewport(-1, -1, 2, 2)).has("viewport-mismatch", Some("viewport"), &["2x2"]);
}

#[test]
fn one_unseen_shape_among_others() {
    let with = |corners| Triangle {
        corners,
        frame: |gl, _| {
            clear_and_draw(gl, 3);
            gl.draw_arrays(TRIANGLES, 3, 3);
        },
        ..sound()
    };
    let data = Some("bufferData");
    with(&[-0.5, -0.5, 0.5, -0.5, 0.0, 0.5, 10.0, 10.0, 60.0, 10.0, 30.0, 50.0]).has(
        "vertices-in-pixels",
        data,
        &["(60, 10, 0, 1)"],
    );
    with(&[-0.5, -0.5, 0.5, -0.5, 0.0, 0.5, 0.6, 0.6, 0.7, 0.7, 0.9, 0.9]).has(
        "degenerate-triangles",
        data,
        &[],
    );
}

#[test]
fn w_is_zero_after_some_arithmetic() {
    let vertex = "attribute vec2 a_pos;\nvoid main() {\n  gl_Position = vec4(a_pos * 0.5, vec2(0.0));\n}";
    Triangle { vertex, ..square() }.has("position-w-zero", None, &[]);
}
