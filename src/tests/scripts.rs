//! JavaScript's values, and the ways in which a script's context differs from a Rust program's.

use std::sync::Arc;

use glow::*;

use super::*;
use crate::gl::js::{JsCall, JsImage, JsValue, JsValue::*};
use crate::gl::{Site, ViewKind};

fn script(api: Api) -> Gl {
    Gl::for_script(Canvas::new(api, 4, 4), &[]).unwrap()
}

fn try_call(gl: &Gl, name: &str, arguments: &[JsValue]) -> Option<JsValue> {
    gl.call_js(JsCall::named(name).unwrap(), arguments, Site::caller()).ok()
}

fn call(gl: &Gl, name: &str, arguments: &[JsValue]) -> JsValue {
    try_call(gl, name, arguments).unwrap()
}

fn numbers<const N: usize>(numbers: [u32; N]) -> Vec<JsValue> {
    numbers.map(|number| Number(number.into())).into()
}

fn last_line(gl: &Gl) -> std::string::String {
    gl.trace().last().unwrap().to_string()
}

#[test]
fn values_are_converted_by_webidl_and_kept_as_they_were_passed() {
    let gl = script(Api::WebGl1);
    call(
        &gl,
        "viewport",
        &[Undefined, String(" 0x10 ".into()), Number(4294967299.7), Array(vec![Number(2.0)])],
    );
    assert_eq!(gl.state().pipeline.viewport, [0, 16, 3, 2]);
    assert_eq!(last_line(&gl), r#"viewport(undefined, " 0x10 ", 4294967299.7, [2])"#);

    let buffer = buffer(&gl, ARRAY_BUFFER, &[1u8]);
    call(
        &gl,
        "bufferData",
        &[Number(ARRAY_BUFFER.into()), Array(numbers([1, 2, 3])), Number(STATIC_DRAW.into())],
    );
    assert_eq!(last_line(&gl), "bufferData(ARRAY_BUFFER, [1, 2, 3], STATIC_DRAW)");
    assert_eq!(gl.get_error(), NO_ERROR);
    assert!(gl.state().vertices.data(buffer).is_empty(), "the array is a size of NaN");

    assert_eq!(try_call(&gl, "viewport", &numbers([0, 0, 4])), None);
    assert_eq!(try_call(&gl, "useProgram", &[Object(buffer.into())]), None);
    assert_eq!(try_call(&gl, "compileShader", &[Null]), None);
    call(&gl, "bindBuffer", &[Number(ARRAY_BUFFER.into()), Foreign(crate::gl::ObjectKind::Buffer)]);
    assert_eq!(gl.get_error(), INVALID_OPERATION);
}

#[test]
fn webgl2_takes_a_part_of_an_array() {
    let gl = script(Api::Gles3);
    let buffer = buffer(&gl, ARRAY_BUFFER, &[0u8]);
    let view = View(ViewKind::Uint16, bytemuck::cast_slice(&[1u16, 2, 3, 4]).into());
    let store = |offset, length| {
        call(
            &gl,
            "bufferData",
            &[numbers([ARRAY_BUFFER]), vec![view.clone()], numbers([STATIC_DRAW, offset, length])].concat(),
        );
        gl.get_error()
    };
    assert_eq!([store(1, 2), store(3, 2)], [NO_ERROR, INVALID_VALUE]);
    assert_eq!(gl.state().vertices.data(buffer), bytemuck::cast_slice::<u16, u8>(&[2, 3]));
    let filled =
        call(&gl, "getBufferSubData", &[numbers([ARRAY_BUFFER, 2]), vec![view], numbers([3])].concat());
    assert_eq!(filled.items().unwrap(), numbers([1, 2, 3, 3]));
}

#[test]
fn an_image_gives_its_size_and_is_turned_into_the_format() {
    let gl = script(Api::WebGl1);
    cover(
        &gl,
        "uniform sampler2D image; void main() { gl_FragColor = texture2D(image, gl_FragCoord.xy / 4.0); }",
    );
    texture(&gl, TEXTURE_2D);
    let image = Image(Arc::new(JsImage {
        width: 1,
        height: 2,
        rgba: [[9, 8, 7, 6], RED_PIXEL].concat(),
        is_bitmap: false,
    }));
    for (flips, format, expected) in [(false, RGB, [9, 8, 7, 255]), (true, LUMINANCE, [255; 4])] {
        call(&gl, "pixelStorei", &[Number(crate::gl::webgl::UNPACK_FLIP_Y_WEBGL.into()), Bool(flips)]);
        call(
            &gl,
            "texImage2D",
            &[numbers([TEXTURE_2D, 0, format, format, UNSIGNED_BYTE]), vec![image.clone()]].concat(),
        );
        assert_eq!(drawn(&gl), expected);
    }
}

#[test]
fn a_script_must_ask_for_its_extensions() {
    let gl = script(Api::Gles3);
    cover(&gl, "uniform sampler2D image; out vec4 color; void main() { color = texture(image, vec2(0.5)); }");
    texture(&gl, TEXTURE_2D);
    gl.tex_parameter_i32(TEXTURE_2D, TEXTURE_MAG_FILTER, LINEAR as i32);
    upload(&gl, [RGBA32F, RGBA, FLOAT], [1, 1], Some(bytemuck::cast_slice(&[1f32; 4])));
    assert_eq!(drawn(&gl), [0, 0, 0, 255]);
    assert_eq!(call(&gl, "getExtension", &[String("oes_texture_float_LINEAR".into())]), Bool(true));
    assert_eq!(drawn(&gl), [255; 4]);

    let gl = script(Api::WebGl1);
    gl.blend_equation(MAX);
    assert_eq!((gl.get_error(), &*gl.diagnose()[0].code), (INVALID_ENUM, "needs-extension"));
}

#[test]
fn a_script_reads_zeros_past_the_end_of_a_buffer_and_is_told() {
    let gl = script(Api::WebGl1);
    cover(&gl, "void main() { gl_FragColor = vec4(1); }");
    feed(&gl, 0, 2, &[1.0, 0.0, 0.0, 2.0]);
    gl.draw_arrays(TRIANGLES, 0, 3);
    let picture = gl.picture();
    assert_eq!((picture.pixel(2, 2), picture.pixel(1, 1), gl.get_error()), ([255; 4], [0; 4], NO_ERROR));
    assert!(gl.diagnose()[0].is_error());
}

#[test]
fn a_script_is_shown_the_inputs_that_a_browser_lists() {
    let gl = script(Api::WebGl1);
    let fragment = "struct Light { float power; vec3 tint[2]; }; uniform sampler2D image; uniform Light light; uniform float unused;
        void main() { vec4 lost = texture2D(image, vec2(0)); gl_FragColor = vec4(light.power); }";
    let program = cover(&gl, fragment);
    let names: Vec<_> = (0..gl.get_active_uniforms(program))
        .map(|index| gl.get_active_uniform(program, index).unwrap().name)
        .collect();
    assert_eq!(names, ["light.power", "light.tint[0]", "image"]);
}

#[test]
fn a_script_gets_no_result_in_the_frame_of_its_query() {
    let gl = script(Api::Gles3);
    let query = gl.create_query().unwrap();
    gl.begin_query(ANY_SAMPLES_PASSED, query);
    gl.end_query(ANY_SAMPLES_PASSED);
    assert_eq!(gl.get_query_parameter_u32(query, QUERY_RESULT_AVAILABLE), 0);
    gl.begin_frame();
    assert_eq!(gl.get_query_parameter_u32(query, QUERY_RESULT_AVAILABLE), 1);
}

fn script_with(api: Api, extensions: &[&str]) -> Gl {
    let gl = script(api);
    for name in extensions {
        assert_ne!(call(&gl, "getExtension", &[String((*name).into())]), Null, "{name}");
    }
    gl
}

#[test]
fn built_in_inputs_are_listed_and_have_no_location() {
    let gl = script_with(Api::Gles3, &["WEBGL_debug_shaders"]);
    let vertex = "in vec4 a; void main() { gl_Position = a + vec4(gl_VertexID) * gl_DepthRange.far; }";
    let program = link(&gl, attach(&gl, vertex, "out vec4 c; void main() { c = vec4(1); }"));
    let ask = |name, number| call(&gl, name, &[Object(program.into()), Number(f64::from(number))]);
    assert_eq!(ask("getProgramParameter", ACTIVE_ATTRIBUTES), Number(2.0));
    assert!(format!("{:?}", ask("getActiveAttrib", 1)).contains("gl_VertexID"));
    assert_eq!(ask("getProgramParameter", ACTIVE_UNIFORMS), Number(3.0));
    assert_eq!(gl.get_uniform_location(program, "gl_DepthRange.far"), None);

    let shader = gl.state().programs.programs[&program].attached[0];
    let translated = call(&gl, "getTranslatedShaderSource", &[Object(shader.into())]);
    assert!(matches!(translated, String(text) if text.contains("gl_VertexID")));
    assert_eq!(gl.get_error(), NO_ERROR);
}

#[test]
fn webgl1_draws_into_floats_without_alpha_and_reads_halves_as_floats() {
    use crate::gl::webgl::HALF_FLOAT_OES;
    for (extension, formats, alpha) in [
        ("OES_texture_float", [RGB, RGB, FLOAT], 1.0),
        ("OES_texture_half_float", [RGBA, RGBA, HALF_FLOAT_OES], 5.0),
    ] {
        let gl = script_with(Api::WebGl1, &[extension]);
        offscreen(&gl);
        target(&gl, COLOR_ATTACHMENT0, formats);
        cover(&gl, "void main() { gl_FragColor = vec4(2, 3, 4, 5); }");
        gl.draw_arrays(TRIANGLES, 0, 3);
        assert_eq!(read::<f32>(&gl, 1, 1, RGBA, FLOAT), [2.0, 3.0, 4.0, alpha]);
        assert_eq!(gl.get_error(), NO_ERROR);
    }
}

#[test]
fn an_extension_brings_mipmaps_and_copies_of_floats() {
    let gl = script_with(Api::WebGl1, &["OES_texture_half_float"]);
    texture(&gl, TEXTURE_2D);
    upload(&gl, [LUMINANCE, LUMINANCE, crate::gl::webgl::HALF_FLOAT_OES], [2, 2], None);
    gl.generate_mipmap(TEXTURE_2D);
    assert_eq!(gl.get_error(), NO_ERROR);

    for (extensions, error) in [(&[][..], INVALID_ENUM), (&["EXT_color_buffer_float"], INVALID_OPERATION)] {
        let gl = script_with(Api::Gles3, extensions);
        texture(&gl, TEXTURE_2D);
        gl.copy_tex_image_2d(TEXTURE_2D, 0, R16F, 0, 0, 1, 1, 0);
        assert_eq!(gl.get_error(), error, "the canvas holds no floats");
    }
}

#[test]
fn two_layers_of_one_texture_are_one_depth_and_stencil_attachment() {
    let gl = script(Api::Gles3);
    offscreen(&gl);
    let layers = texture(&gl, TEXTURE_2D_ARRAY);
    gl.tex_storage_3d(TEXTURE_2D_ARRAY, 1, DEPTH24_STENCIL8, 1, 1, 2);
    gl.framebuffer_texture_layer(FRAMEBUFFER, DEPTH_ATTACHMENT, Some(layers), 0, 0);
    gl.framebuffer_texture_layer(FRAMEBUFFER, STENCIL_ATTACHMENT, Some(layers), 0, 1);
    let asked = numbers([FRAMEBUFFER, DEPTH_STENCIL_ATTACHMENT, FRAMEBUFFER_ATTACHMENT_OBJECT_NAME]);
    assert_eq!(call(&gl, "getFramebufferAttachmentParameter", &asked), Object(layers.into()));
}

#[test]
fn a_block_is_std140_whether_or_not_it_says_so() {
    let gl = script(Api::Gles3);
    let vertex = "layout(std140) uniform B { vec4 v; }; void main() { gl_Position = v; }";
    link(&gl, attach(&gl, vertex, "uniform B { vec4 v; }; out vec4 c; void main() { c = v; }"));
}
