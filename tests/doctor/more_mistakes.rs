//! The causes that neither the 27 mistakes nor leaving a call out bring up.

use bytemuck::cast_slice;
use glessons::glow::*;
use glessons::{Gl, Program};

use crate::program::*;

const COLORED: (&str, &str) = (
    "attribute vec2 a_pos;\nattribute vec3 a_color;\nvarying vec3 v_color;
void main() {\n  v_color = a_color;\n  gl_Position = vec4(a_pos, 0.0, 1.0);\n}",
    "precision mediump float;\nvarying vec3 v_color;\nvoid main() {\n  gl_FragColor = vec4(v_color, 1.0);\n}",
);
const MOVED: &str = "attribute vec2 a_pos;\nuniform mat4 u_matrix;\nvoid main() {\n  gl_Position = u_matrix * vec4(a_pos, 0.0, 1.0);\n}";

fn sound() -> Triangle {
    Triangle::default()
}

fn shaded(fragment: &'static str) -> Triangle {
    Triangle { fragment, uniforms: nothing, ..sound() }
}

fn interleaved(attribute: fn(&Gl, Program)) -> Triangle {
    let corners = &[-0.5, -0.5, 1.0, 0.0, 0.0, 0.5, -0.5, 0.0, 1.0, 0.0, 0.0, 0.5, 0.0, 0.0, 1.0];
    Triangle { vertex: COLORED.0, corners, attribute, ..shaded(COLORED.1) }
}

fn set_matrix(gl: &Gl, program: Program, matrix: glam::Mat4) {
    gl.uniform_matrix_4_f32_slice(
        gl.get_uniform_location(program, "u_matrix").as_ref(),
        false,
        &matrix.to_cols_array(),
    );
}

#[test]
fn interleaved_attributes() {
    fn feed(gl: &Gl, program: Program, strides: [i32; 2], offset: i32) {
        point(gl, program, "a_pos", 2, strides[0], 0);
        point(gl, program, "a_color", 3, strides[1], offset);
    }
    let pointer = Some("vertexAttribPointer");
    interleaved(|gl, program| feed(gl, program, [20, 20], 8)).is_sound();
    interleaved(|gl, program| feed(gl, program, [0, 0], 8)).has("wrong-stride", pointer, &["pass 20"]);
    interleaved(|gl, program| feed(gl, program, [20, 12], 8)).has(
        "wrong-stride",
        pointer,
        &["`a_color`", "pass 20"],
    );
    interleaved(|gl, program| feed(gl, program, [24, 24], 8)).has("wrong-stride", pointer, &["pass 20"]);
    interleaved(|gl, program| feed(gl, program, [20, 20], 0)).has("wrong-offset", pointer, &["pass 8"]);
    interleaved(|gl, program| point(gl, program, "a_pos", 2, 20, 0)).has(
        "attribute-never-set",
        pointer,
        &["`a_color`"],
    );
    interleaved(|gl, program| {
        point(gl, program, "a_pos", 2, 20, 0);
        point(gl, program, "a_colour", 3, 20, 8);
    })
    .has("attribute-misspelt", Some("getAttribLocation"), &["`a_colour`", "`a_color`"]);
}

#[test]
fn data_of_the_wrong_type() {
    fn feed(gl: &Gl, program: Program, bytes: &[u8]) {
        gl.buffer_data_u8_slice(ARRAY_BUFFER, bytes, STATIC_DRAW);
        point(gl, program, "a_pos", 2, 0, 0);
    }
    Triangle { attribute: |gl, program| feed(gl, program, cast_slice(&CORNERS.map(f64::from))), ..sound() }
        .has("wrong-data-type", Some("bufferData"), &["`f64` numbers"]);
    Triangle { attribute: |gl, program| feed(gl, program, cast_slice(&[-1, -1, 1, -1, 0, 1])), ..sound() }
        .has("wrong-data-type", Some("bufferData"), &["`i32` numbers"]);
}

#[test]
fn counts_and_indices() {
    let elements = Some("drawElements");
    let indexed = Triangle { frame: |gl, _| gl.draw_elements(TRIANGLES, 3, UNSIGNED_SHORT, 0), ..sound() };
    Triangle { extra: |gl, _| upload(gl, ELEMENT_ARRAY_BUFFER, cast_slice(&[0_u16, 1, 2])), ..indexed }
        .is_sound();
    Triangle { extra: |gl, _| upload(gl, ELEMENT_ARRAY_BUFFER, cast_slice(&[1_u16, 2, 3])), ..indexed }.has(
        "index-out-of-range",
        elements,
        &["up to 3"],
    );
    Triangle { extra: |gl, _| upload(gl, ELEMENT_ARRAY_BUFFER, cast_slice(&[0_u32, 1, 2])), ..indexed }.has(
        "wrong-data-type",
        elements,
        &["4 bytes for each"],
    );
    Triangle { frame: |gl, _| clear_and_draw(gl, 1), ..sound() }.has(
        "wrong-count",
        Some("drawArrays"),
        &["needs 3"],
    );
    Triangle { frame: |gl, _| gl.draw_arrays(POINTS, 0, 3), ..sound() }.has("point-size-not-set", None, &[]);
}

#[test]
fn uniforms_set_at_the_wrong_moment() {
    Triangle { extra: |gl, program| gl.link_program(program), ..sound() }.has(
        "uniform-set-too-early",
        Some("uniform4fv"),
        &[],
    );
    Triangle {
        uniforms: nothing,
        frame: |gl, program| {
            clear_and_draw(gl, 3);
            set_color(gl, program, [1.0; 4]);
        },
        ..sound()
    }
    .has("uniform-set-too-late", Some("uniform4fv"), &[]);
    Triangle { uniforms: |gl, program| set_color(gl, program, [f32::NAN; 4]), ..sound() }.has(
        "uniform-not-finite",
        Some("uniform4fv"),
        &[],
    );
}

#[test]
fn matrices() {
    use glam::{Mat4, vec3};
    let moved = |extra| Triangle { vertex: MOVED, extra, ..sound() };
    moved(|gl, program| set_matrix(gl, program, Mat4::from_translation(vec3(0.2, 0.1, 0.0)))).is_sound();
    moved(|gl, program| set_matrix(gl, program, Mat4::from_translation(vec3(0.2, 0.1, 0.0)).transpose()))
        .has("matrix-transposed", Some("uniformMatrix4fv"), &["(0.2, 0.1, 0, 1)"]);
    moved(|gl, program| set_matrix(gl, program, Mat4::from_translation(vec3(0.0, 0.0, -3.0)))).has(
        "vertices-off-screen",
        Some("uniformMatrix4fv"),
        &["by its z"],
    );
    moved(|gl, program| set_matrix(gl, program, Mat4::IDENTITY * -1.0)).has(
        "vertices-off-screen",
        Some("uniformMatrix4fv"),
        &["behind the camera"],
    );
    moved(|gl, program| set_matrix(gl, program, Mat4::from_scale(vec3(0.004, 0.004, 1.0)))).has(
        "no-pixel-covered",
        Some("uniformMatrix4fv"),
        &[],
    );
}

#[test]
fn switches_that_hide_the_draw() {
    let with = |extra| Triangle { extra, ..sound() };
    with(|gl, _| gl.viewport(0, 0, 60, 40)).has("viewport-mismatch", Some("viewport"), &["60x40", "96x64"]);
    with(|gl, _| gl.color_mask(false, false, false, true)).has("color-masked", Some("colorMask"), &[]);
    with(|gl, _| {
        gl.enable(SCISSOR_TEST);
        gl.scissor(0, 0, 0, 0);
    })
    .has("nothing-in-view", Some("scissor"), &[]);
    with(|gl, _| {
        gl.enable(SCISSOR_TEST);
        gl.scissor(0, 0, 8, 8);
    })
    .has("hidden-by-switch", Some("scissor"), &["the picture appears"]);
    with(|gl, _| {
        gl.enable(DEPTH_TEST);
        gl.depth_func(GREATER);
    })
    .has("depth-test-fails", Some("depthFunc"), &["GREATER"]);
    with(|gl, _| {
        gl.enable(BLEND);
        gl.blend_func(DST_COLOR, ZERO);
    })
    .has("hidden-by-switch", Some("blendFunc"), &["BLEND"]);
    with(|gl, _| gl.blend_func(SRC_COLOR, ONE)).has("not-enabled", Some("enable"), &["BLEND"]);
    // Adding to black would give the same picture.
    with(|gl, _| gl.blend_func(ONE, ONE)).is_sound();
    with(|gl, _| gl.enable(BLEND)).has("blend-func-not-set", Some("blendFunc"), &[]);
}

#[test]
fn a_nan_is_traced_to_its_line() {
    let everywhere = "precision mediump float;\nvoid main() {\n  float d = -gl_FragCoord.x;
  float root = sqrt(d);\n  gl_FragColor = vec4(vec3(root * 0.5), 1.0);\n}";
    assert_eq!(
        shaded(everywhere).has("color-not-finite", None, &["NaN at 100%", "root"]).place.unwrap().line,
        4
    );
    let on_the_left = "precision mediump float;\nvoid main() {\n  float x = gl_FragCoord.x / 48.0 - 1.0;
  float curve = pow(x, 1.5);\n  gl_FragColor = vec4(vec3(0.3 + curve), 1.0);\n}";
    assert_eq!(shaded(on_the_left).has("color-not-finite", None, &["curve"]).place.unwrap().line, 4);
}

#[test]
fn colors_that_cannot_be_seen() {
    shaded(
        "precision mediump float;\nvoid main() {\n  gl_FragColor = vec4(-gl_FragCoord.xyy / 96.0, 1.0);\n}",
    )
    .has("color-out-of-range", None, &["0 or below"]);
    shaded("precision mediump float;\nvoid main() {\n  gl_FragColor = vec4(gl_FragCoord.xy, 0.0, 1.0);\n}")
        .has("color-out-of-range", None, &["counts pixels"]);
    shaded("precision mediump float;\nvoid main() {\n  gl_FragColor = vec4(255.0, 128.0, 0.0, 1.0);\n}").has(
        "color-out-of-range",
        None,
        &["not to 255"],
    );
    shaded("precision mediump float;\nvoid main() {\n  if (gl_FragCoord.x > 1.0) discard;\n  gl_FragColor = vec4(1.0);\n}").has(
        "all-discarded",
        None,
        &[],
    );
}

#[test]
fn mistakes_that_do_not_cause_each_other_are_all_named() {
    let gl = Triangle {
        fragment: TEXTURED,
        attribute: |gl, program| {
            gl.vertex_attrib_pointer_f32(location(gl, program, "a_pos"), 2, FLOAT, false, 0, 0)
        },
        uniforms: |gl, _| texture(gl, 4, 4),
        extra: |gl, _| gl.enable(TEXTURE_2D),
        ..sound()
    };
    let codes: Vec<_> = gl.draw().diagnose().into_iter().map(|finding| finding.code).collect();
    assert_eq!(codes, ["invalid-enum", "attribute-not-enabled", "texture-has-no-mipmaps"]);
}

#[test]
fn with_no_fault_found_it_says_what_it_ruled_out() {
    let black = Triangle { uniforms: |gl, program| set_color(gl, program, [0.0, 0.0, 0.0, 1.0]), ..sound() };
    assert_eq!(black.draw().diagnose()[0].code, "same-as-background");
    let found = Triangle { corners: &[-1.0, -1.0, 3.0, -1.0, -1.0, 3.0], ..black }.draw().diagnose();
    let shown = glessons::render_diagnostics(&found, glessons::Lang::En);
    assert!(shown.starts_with("note[blank-picture]") && shown.contains("ruled out: NaN"), "{shown}");
    assert!(shown.contains("gives (0, 0, 0, 1)"), "{shown}");
}
