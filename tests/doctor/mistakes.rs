//! The 27 mistakes that beginners make most, of which a browser names 4.

use glessons::glow::*;
use glessons::{Canvas, Severity};

use crate::program::*;

const BY_RESOLUTION: &str = "precision mediump float;\nuniform vec2 u_res;\nvoid main() {
  vec2 uv = gl_FragCoord.xy / u_res;\n  gl_FragColor = vec4(sin(uv), 0.0, 1.0);\n}";

fn sound() -> Triangle {
    Triangle::default()
}

#[test]
fn m00_the_triangle_with_no_mistake_is_drawn_and_gets_no_finding() {
    let gl = sound().draw();
    assert_eq!(gl.diagnose(), []);
    assert_eq!(gl.picture().pixel(48, 32)[0], 255);
}

#[test]
fn m01_no_use_program() {
    let found = Triangle { select: nothing, ..sound() }.has("no-program", Some("useProgram"), &[]);
    assert_eq!(found.severity, Severity::Error);
}

#[test]
fn m02_attribute_not_enabled() {
    Triangle {
        attribute: |gl, program| {
            gl.vertex_attrib_pointer_f32(location(gl, program, "a_pos"), 2, FLOAT, false, 0, 0)
        },
        ..sound()
    }
    .has("attribute-not-enabled", Some("enableVertexAttribArray"), &["`a_pos`"]);
}

#[test]
fn m03_pointer_with_no_buffer_bound() {
    Triangle {
        attribute: |gl, program| {
            gl.bind_buffer(ARRAY_BUFFER, None);
            point(gl, program, "a_pos", 2, 0, 0);
        },
        ..sound()
    }
    .has("attribute-has-no-buffer", Some("bindBuffer"), &["`a_pos`"]);
}

#[test]
fn m04_uniform_set_before_use_program() {
    Triangle { select: nothing, extra: sound().select, ..sound() }.has(
        "no-program",
        Some("useProgram"),
        &["uniform4fv"],
    );
}

#[test]
fn m05_uniform_never_set() {
    Triangle { uniforms: nothing, ..sound() }.has("uniform-never-set", Some("uniform4f"), &["`u_color`"]);
}

#[test]
fn m06_uniform_misspelt() {
    Triangle {
        uniforms: |gl, program| {
            gl.uniform_4_f32(gl.get_uniform_location(program, "u_colour").as_ref(), 1.0, 0.5, 0.2, 1.0)
        },
        ..sound()
    }
    .has("uniform-misspelt", Some("getUniformLocation"), &["`u_colour`", "`u_color`"]);
}

#[test]
fn m07_wrong_setter() {
    Triangle {
        uniforms: |gl, program| {
            gl.uniform_3_f32(gl.get_uniform_location(program, "u_color").as_ref(), 1.0, 0.5, 0.2)
        },
        ..sound()
    }
    .has("wrong-uniform-setter", Some("uniform4f"), &["`vec4`"]);
}

#[test]
fn m08_size_three_for_two() {
    Triangle { attribute: |gl, program| point(gl, program, "a_pos", 3, 0, 0), ..sound() }.has(
        "wrong-attribute-size",
        Some("vertexAttribPointer"),
        &["pass 2", "24 bytes"],
    );
}

#[test]
fn m09_count_past_the_buffer() {
    Triangle { frame: |gl, _| clear_and_draw(gl, 6), ..sound() }.has(
        "wrong-count",
        Some("drawArrays"),
        &["draw 3", "48 bytes"],
    );
}

#[test]
fn m10_vertices_off_screen() {
    Triangle { corners: &[20.0, 10.0, 70.0, 10.0, 45.0, 50.0], ..sound() }.has(
        "vertices-in-pixels",
        Some("bufferData"),
        &["(70, 10, 0, 1)"],
    );
    Triangle { corners: &[2.0, 2.0, 3.0, 2.0, 2.5, 3.0], ..sound() }.has(
        "vertices-off-screen",
        Some("bufferData"),
        &["(2.5, 3, 0, 1)"],
    );
}

#[test]
fn m11_degenerate_triangle() {
    Triangle { corners: &[-0.5, -0.5, 0.0, 0.0, 0.5, 0.5], ..sound() }.has(
        "degenerate-triangles",
        Some("bufferData"),
        &[],
    );
}

#[test]
fn m12_back_face_culled() {
    Triangle { corners: &[-0.5, -0.5, 0.0, 0.5, 0.5, -0.5], extra: |gl, _| gl.enable(CULL_FACE), ..sound() }
        .has("faces-culled", Some("frontFace"), &["run clockwise"]);
}

#[test]
fn m13_zero_viewport() {
    Triangle { extra: |gl, _| gl.viewport(0, 0, 0, 0), ..sound() }.has(
        "nothing-in-view",
        Some("viewport"),
        &["96x64"],
    );
}

#[test]
fn m14_color_never_written() {
    let fragment =
        "precision mediump float;\nuniform vec4 u_color;\nvoid main() {\n  vec4 color = u_color;\n}";
    let found = Triangle { fragment, ..sound() }.has("output-never-written", None, &["gl_FragColor"]);
    assert_eq!(found.severity, Severity::Error);
}

#[test]
fn m15_alpha_zero_with_blending() {
    Triangle {
        uniforms: |gl, program| set_color(gl, program, [1.0, 0.5, 0.2, 0.0]),
        extra: |gl, _| {
            gl.enable(BLEND);
            gl.blend_func(SRC_ALPHA, ONE_MINUS_SRC_ALPHA);
        },
        ..sound()
    }
    .has("alpha-zero", None, &["(1, 0.5, 0.2, 0)"]);
}

#[test]
fn m16_nan_from_unset_resolution() {
    Triangle { fragment: BY_RESOLUTION, uniforms: nothing, ..sound() }.has(
        "uniform-never-set",
        Some("uniform2f"),
        &["`u_res`"],
    );
}

#[test]
fn m17_varying_never_written() {
    Triangle {
        vertex: "attribute vec2 a_pos;\nvarying vec3 v_color;\nvoid main() {\n  gl_Position = vec4(a_pos, 0.0, 1.0);\n}",
        fragment: "precision mediump float;\nvarying vec3 v_color;\nvoid main() {\n  gl_FragColor = vec4(v_color, 1.0);\n}",
        uniforms: nothing,
        ..sound()
    }
    .has("varying-never-written", None, &["`v_color`"]);
}

#[test]
fn m18_clear_after_draw() {
    Triangle {
        frame: |gl, _| {
            gl.draw_arrays(TRIANGLES, 0, 3);
            gl.clear(COLOR_BUFFER_BIT);
        },
        ..sound()
    }
    .has("clear-after-draw", Some("clear"), &["gl.clear(COLOR_BUFFER_BIT)"]);
}

#[test]
fn m19_depth_never_cleared() {
    let canvas = Canvas { preserve_drawing_buffer: true, ..sound().canvas };
    let tested = Triangle { extra: |gl, _| gl.enable(DEPTH_TEST), frames: 2, ..sound() };
    Triangle { canvas, ..tested }.has("depth-not-cleared", Some("clear"), &["DEPTH_BUFFER_BIT"]);
    // A browser clears it for the program.
    tested.is_sound();
}

#[test]
fn m20_repeating_texture_that_is_no_power_of_two() {
    Triangle {
        fragment: TEXTURED,
        uniforms: |gl, _| {
            texture(gl, 3, 5);
            gl.tex_parameter_i32(TEXTURE_2D, TEXTURE_MIN_FILTER, LINEAR as i32);
        },
        ..sound()
    }
    .has("texture-not-power-of-two", Some("texParameteri"), &["3x5", "REPEAT"]);
}

#[test]
fn m21_colors_from_0_to_255() {
    Triangle { uniforms: |gl, program| set_color(gl, program, [255.0, 128.0, 51.0, 255.0]), ..sound() }.has(
        "color-out-of-range",
        Some("uniform4fv"),
        &["(255, 128, 51, 255)", "divide by 255.0"],
    );
}

#[test]
fn m22_wrong_stride_inside_the_buffer() {
    // Positions and colours side by side, read as if there were only positions.
    let corners = &[-0.5, -0.5, 1.0, 0.0, 0.0, 0.5, -0.5, 0.0, 1.0, 0.0, 0.0, 0.5, 0.0, 0.0, 1.0];
    Triangle { corners, ..sound() }.has("wrong-stride", Some("vertexAttribPointer"), &["pass 20"]);
    // Only positions, read as if there were something between them.
    let corners = &[-0.5, -0.5, 0.5, -0.5, 0.0, 0.5, -0.5, 0.5, 0.5, 0.5, 0.0, 0.9];
    Triangle { corners, attribute: |gl, program| point(gl, program, "a_pos", 2, 12, 0), ..sound() }.has(
        "wrong-stride",
        Some("vertexAttribPointer"),
        &["pass 8"],
    );
}

#[test]
fn m23_texture_without_mipmaps() {
    Triangle { fragment: TEXTURED, uniforms: |gl, _| texture(gl, 4, 4), ..sound() }.has(
        "texture-has-no-mipmaps",
        Some("texParameteri"),
        &["NEAREST_MIPMAP_LINEAR", "generateMipmap"],
    );
}

#[test]
fn m24_resolution_set_to_zero() {
    Triangle {
        fragment: BY_RESOLUTION,
        uniforms: |gl, program| {
            gl.uniform_2_f32(gl.get_uniform_location(program, "u_res").as_ref(), 0.0, 0.0)
        },
        ..sound()
    }
    .has("resolution-is-zero", Some("uniform2f"), &["NaN", "(96, 64)"]);
}

#[test]
fn m25_w_is_zero() {
    let vertex = "attribute vec2 a_pos;\nvoid main() {\n  gl_Position = vec4(a_pos, 0.0, 0.0);\n}";
    let found = Triangle { vertex, ..sound() }.has("position-w-zero", None, &["(0.5, -0.5, 0, 0)"]);
    assert_eq!(found.place.unwrap().line, 3);
}

/// The first finding is the compiler's, and the six refusals that follow from it are left out.
fn fails_to_compile(fragment: &'static str, line: u32, words: &str) {
    let found = Triangle { fragment, ..sound() }.draw().diagnose();
    let [error] = &found[..] else { panic!("{found:#?}") };
    assert_eq!((error.severity, error.place.as_ref().unwrap().line), (Severity::Error, line));
    assert!(glessons::render_diagnostics(&found, glessons::Lang::En).contains(words), "{error:#?}");
}

#[test]
fn m26_int_literal() {
    let fragment =
        "precision mediump float;\nuniform vec4 u_color;\nvoid main() {\n  gl_FragColor = u_color * 2;\n}";
    fails_to_compile(fragment, 4, "2.0");
}

#[test]
fn m27_no_precision() {
    fails_to_compile(
        "uniform vec4 u_color;\nvoid main() {\n  gl_FragColor = u_color;\n}",
        1,
        "precision mediump float;",
    );
}
