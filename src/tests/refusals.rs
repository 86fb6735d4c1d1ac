//! Calls that a browser refuses, each with its error and our code for it.

use glow::*;

use super::*;

const COLOR: &str = "out vec4 color; void main() { color = vec4(1); }";
const UNSIGNED: [u32; 3] = [RGBA8UI, RGBA_INTEGER, UNSIGNED_BYTE];

fn draw_with(gl: &Gl, fragment: &str) {
    cover(gl, fragment);
    gl.draw_arrays(TRIANGLES, 0, 3);
}

#[test]
fn each_has_the_error_that_chromium_gives() {
    type Case = (Api, u32, &'static str, fn(&Gl));
    let cases: &[Case] = &[
        (Api::Gles3, INVALID_OPERATION, "output-type-mismatch", |gl| {
            draw_with(gl, "out uvec4 c; void main() { c = uvec4(1); }")
        }),
        (Api::Gles3, INVALID_OPERATION, "output-missing", |gl| {
            draw_with(gl, "layout(location = 1) out vec4 c; void main() { c = vec4(1); }")
        }),
        (Api::Gles3, INVALID_OPERATION, "sampler-type-mismatch", |gl| {
            texture(gl, TEXTURE_2D);
            upload(gl, BYTES, [1, 1], None);
            draw_with(
                gl,
                "uniform highp usampler2D s; out vec4 c; void main() { c = vec4(texture(s, vec2(0))); }",
            );
        }),
        (Api::Gles3, INVALID_OPERATION, "wrong-clear", |gl| {
            offscreen(gl);
            target(gl, COLOR_ATTACHMENT0, UNSIGNED);
            gl.clear(COLOR_BUFFER_BIT);
        }),
        (Api::Gles3, INVALID_OPERATION, "attribute-type-mismatch", |gl| {
            link(gl, attach(gl, "in int a; void main() { gl_Position = vec4(a); }", COLOR));
            gl.draw_arrays(POINTS, 0, 1);
        }),
        (Api::WebGl1, INVALID_FRAMEBUFFER_OPERATION, "framebuffer-incomplete", |gl| {
            offscreen(gl);
            target(gl, COLOR_ATTACHMENT0, [LUMINANCE, LUMINANCE, UNSIGNED_BYTE]);
            gl.clear(COLOR_BUFFER_BIT);
        }),
        (Api::Gles3, INVALID_ENUM, "invalid-enum", |gl| {
            texture(gl, TEXTURE_2D);
            gl.copy_tex_image_2d(TEXTURE_2D, 0, RGBA8_SNORM, 0, 0, 1, 1, 0);
        }),
        (Api::Gles3, INVALID_ENUM, "invalid-enum", |gl| {
            texture(gl, TEXTURE_2D);
            gl.copy_tex_image_2d(TEXTURE_2D, 0, DEPTH_COMPONENT16, 0, 0, 1, 1, 0);
        }),
        (Api::Gles3, INVALID_ENUM, "invalid-enum", |gl| {
            read::<u8>(gl, 0, 0, LUMINANCE, UNSIGNED_BYTE);
        }),
        (Api::WebGl1, INVALID_VALUE, "buffer-too-small", |gl| {
            buffer(gl, ARRAY_BUFFER, &[0u8; 4]);
            gl.buffer_sub_data_u8_slice(ARRAY_BUFFER, 1, &[0; 4]);
        }),
        (Api::WebGl1, INVALID_VALUE, "wrong-uniform-length", |gl| {
            let program = cover(gl, "uniform vec4 u; void main() { gl_FragColor = u; }");
            gl.uniform_4_f32_slice(gl.get_uniform_location(program, "u").as_ref(), &[0.0; 3]);
        }),
        (Api::WebGl1, INVALID_ENUM, "needs-es3", |gl| gl.enable(RASTERIZER_DISCARD)),
        (Api::WebGl1, INVALID_OPERATION, "invalid-value", |gl| {
            buffer(gl, ARRAY_BUFFER, &[0u8; 4]);
            gl.vertex_attrib_pointer_f32(0, 2, FLOAT, false, 2, 0);
        }),
        (Api::WebGl1, INVALID_VALUE, "missing-object", |gl| {
            let program = gl.create_program().unwrap();
            gl.delete_program(program);
            gl.link_program(program);
        }),
        (Api::Gles3, INVALID_OPERATION, "transform-feedback-setup", |gl| {
            cover(gl, COLOR);
            gl.begin_transform_feedback(POINTS);
        }),
        (Api::Gles3, NO_ERROR, "unsupported", |gl| {
            gl.compressed_tex_image_2d(TEXTURE_2D, 0, COMPRESSED_RGB8_ETC2 as i32, 4, 4, 0, 8, &[0; 8]);
        }),
    ];
    for (api, error, code, calls) in cases {
        let gl = context(*api);
        calls(&gl);
        let refused: Vec<_> =
            gl.recording().calls.iter().filter_map(|call| Some(call.refusal()?.code.clone())).collect();
        assert_eq!((gl.get_error(), refused), (*error, vec![(*code).into()]));
    }
}

#[test]
fn two_attributes_at_one_location_do_not_link() {
    let gl = context(Api::WebGl1);
    let program = attach(
        &gl,
        "attribute vec4 a, b; void main() { gl_Position = a + b; }",
        "void main() { gl_FragColor = vec4(1); }",
    );
    gl.bind_attrib_location(program, 0, "b");
    gl.link_program(program);
    assert!(!gl.get_program_link_status(program));
    assert_eq!(gl.diagnose()[0].code, "attribute-location-clash");
}

#[test]
fn a_draw_that_passed_lets_no_larger_one_through_nor_itself_once_the_buffer_has_shrunk() {
    let gl = context(Api::Gles3);
    let vertex = "in vec4 a; layout(location = 1) in vec4 b; void main() { gl_Position = a + b; }";
    link(&gl, attach(&gl, vertex, COLOR));
    feed(&gl, 1, 1, &[0.0; 2]);
    gl.vertex_attrib_divisor(1, 1);
    feed(&gl, 0, 2, &CORNERS);
    let passes = |count, instances| {
        gl.draw_arrays_instanced(TRIANGLES, 0, count, instances);
        gl.get_error() == NO_ERROR
    };
    for (count, instances) in [(3, 2), (9, 0), (0, 9), (3, 1)] {
        assert!(passes(count, instances), "{count} vertices, {instances} instances");
        assert!(!passes(4, 1) && !passes(3, 3), "after {count} vertices, {instances} instances");
    }
    gl.buffer_data_size(ARRAY_BUFFER, 16, STATIC_DRAW);
    assert!(!passes(3, 1));
}
