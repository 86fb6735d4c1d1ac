//! A small sound program for each feature, which checks its own pixels. Other tests replay and mutate them.

use glow::*;

use super::*;
use crate::gl::webgl::{HALF_FLOAT_OES, *};

pub struct Sample {
    pub canvas: Canvas,
    pub run: fn(&Gl),
}

impl Sample {
    pub fn ran(&self) -> Gl {
        let gl = Gl::headless(self.canvas).unwrap();
        (self.run)(&gl);
        assert_eq!(gl.recording().calls.iter().find_map(|call| call.fault()), None);
        gl
    }
}

macro_rules! samples {
    ($($name:ident: $api:ident $({ $($field:ident: $value:expr),* })?;)*) => {
        pub fn all() -> Vec<Sample> {
            vec![$(Sample { canvas: Canvas { $($($field: $value,)*)? ..Canvas::new(Api::$api, 4, 4) }, run: $name }),*]
        }

        mod draws {
            $(#[test]
            fn $name() {
                let canvas = super::Canvas { $($($field: $value,)*)? ..super::Canvas::new(super::Api::$api, 4, 4) };
                super::Sample { canvas, run: super::$name }.ran();
            })*
        }
    };
}

samples! {
    stencil: WebGl1 { stencil: true, antialias: true };
    opaque_canvas_that_grows: WebGl1 { alpha: false, depth: false };
    flipped_and_premultiplied: WebGl1;
    luminance_and_copies: WebGl1;
    instances_with_extensions: WebGl1;
    floats_and_two_outputs_with_extensions: WebGl1;
    depth_texture_with_extensions: WebGl1;
    deleted_but_held: WebGl1;
    layers_and_volumes: Gles3;
    sampler_objects_and_shadows: Gles3;
    integers_and_several_outputs: Gles3;
    multisampled_blit: Gles3;
    captured_and_counted: Gles3;
    pixel_buffers: Gles3;
    restart_marks: Gles3;
    srgb_target: Gles3;
    multi_draw: Gles3;
    blocks_and_oblong_matrices: Gles3;
}

#[test]
fn the_desktop_core_profile_draws_the_same() {
    again_with("tests::programs::draws::", &[("GLESSONS_DRIVER", "desktop")]);
}

const GREEN_100: &str = "void main() { gl_FragColor = vec4(0, 1, 0, 1); }";
const GREEN_300: &str = "out vec4 color; void main() { color = vec4(0, 1, 0, 1); }";
const SAMPLED_100: &str =
    "uniform sampler2D image; void main() { gl_FragColor = texture2D(image, gl_FragCoord.xy / 4.0); }";

fn stencil(gl: &Gl) {
    cover(gl, GREEN_100);
    gl.enable(SCISSOR_TEST);
    gl.scissor(0, 0, 2, 4);
    gl.clear_stencil(5);
    gl.clear(STENCIL_BUFFER_BIT);
    gl.disable(SCISSOR_TEST);
    gl.enable(STENCIL_TEST);
    gl.stencil_func(EQUAL, 5, 255);
    gl.stencil_op(KEEP, KEEP, INCR);
    assert_eq!([drawn(gl), gl.picture().pixel(3, 1)], [GREEN_PIXEL, [0; 4]]);
    gl.clear(COLOR_BUFFER_BIT);
    assert_eq!(drawn(gl), [0; 4], "the first draw has counted 5 up to 6");
    assert_eq!(gl.get_parameter_i32(STENCIL_BITS), 8);
}

fn opaque_canvas_that_grows(gl: &Gl) {
    cover(gl, GREEN_100);
    gl.enable(DEPTH_TEST);
    gl.depth_func(NEVER);
    assert_eq!(drawn(gl), GREEN_PIXEL, "with no depth buffer the test always passes");
    gl.resize(8, 6);
    assert_eq!(gl.picture().pixel(1, 1), [0, 0, 0, 255]);
    drawn(gl);
    assert_eq!(
        [gl.picture().pixel(3, 3), gl.picture().pixel(7, 5)],
        [GREEN_PIXEL, [0, 0, 0, 255]],
        "the viewport stays"
    );
}

fn flipped_and_premultiplied(gl: &Gl) {
    cover(gl, SAMPLED_100);
    texture(gl, TEXTURE_2D);
    gl.pixel_store_bool(UNPACK_FLIP_Y_WEBGL, true);
    gl.pixel_store_bool(UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
    gl.pixel_store_i32(UNPACK_ALIGNMENT, 8);
    upload(gl, BYTES, [1, 2], Some(&[255, 0, 0, 255, 9, 9, 9, 9, 200, 100, 0, 51]));
    assert_eq!([drawn(gl), gl.picture().pixel(1, 3)], [[40, 20, 0, 51], RED_PIXEL]);
    upload(gl, [RGB, RGB, UNSIGNED_SHORT_5_6_5], [1, 1], Some(&0x001F_u16.to_ne_bytes()));
    assert_eq!(drawn(gl), BLUE_PIXEL);
}

fn luminance_and_copies(gl: &Gl) {
    cover(gl, SAMPLED_100);
    texture(gl, TEXTURE_2D);
    upload(gl, [LUMINANCE_ALPHA, LUMINANCE_ALPHA, UNSIGNED_BYTE], [1, 1], Some(&[10, 20]));
    assert_eq!(drawn(gl), [10, 10, 10, 20]);
    gl.copy_tex_image_2d(TEXTURE_2D, 0, ALPHA, 0, 0, 4, 4, 0);
    assert_eq!(drawn(gl), [0, 0, 0, 20]);
    gl.clear_color(1.0, 0.0, 0.0, 1.0);
    gl.clear(COLOR_BUFFER_BIT);
    gl.copy_tex_image_2d(TEXTURE_2D, 0, RGBA, -2, 0, 4, 4, 0);
    assert_eq!([drawn(gl), gl.picture().pixel(3, 1)], [[0; 4], RED_PIXEL], "what lies outside is zeros");
}

fn instances_with_extensions(gl: &Gl) {
    let vertex = "attribute vec4 a, b; varying vec4 v; void main() { v = b; gl_Position = a; }";
    let program = attach(gl, vertex, "varying vec4 v; void main() { gl_FragColor = v; }");
    gl.bind_attrib_location(program, 1, "b");
    link(gl, program);
    gl.bind_vertex_array(gl.create_vertex_array().ok());
    feed(gl, 0, 2, &CORNERS);
    feed(gl, 1, 3, &[1.0, 0.0, 0.0, 0.0, 0.0, 1.0]);
    gl.vertex_attrib_divisor(1, 1);
    buffer(gl, ELEMENT_ARRAY_BUFFER, &[0u32, 1, 2]);
    gl.enable(BLEND);
    gl.blend_equation(MAX);
    gl.draw_elements_instanced(TRIANGLES, 3, UNSIGNED_INT, 0, 2);
    assert_eq!(gl.picture().pixel(1, 1), [255, 0, 255, 255]);
}

fn floats_and_two_outputs_with_extensions(gl: &Gl) {
    let fragment = "#extension GL_EXT_draw_buffers : require\nvoid main() { gl_FragData[0] = vec4(2.5); gl_FragData[1] = vec4(-7.0); }";
    cover(gl, fragment);
    offscreen(gl);
    target(gl, COLOR_ATTACHMENT0, [RGBA, RGBA, FLOAT]);
    target(gl, COLOR_ATTACHMENT1, [RGBA, RGBA, HALF_FLOAT_OES]);
    gl.draw_buffers(&[COLOR_ATTACHMENT0, COLOR_ATTACHMENT1]);
    gl.draw_arrays(TRIANGLES, 0, 3);
    assert_eq!(read::<f32>(gl, 1, 1, RGBA, FLOAT), [2.5; 4]);
    gl.bind_framebuffer(FRAMEBUFFER, None);
    cover(gl, "uniform sampler2D image; void main() { gl_FragColor = texture2D(image, vec2(0.5)) / -35.0; }");
    assert_eq!(drawn(gl), [51; 4]);
}

fn depth_texture_with_extensions(gl: &Gl) {
    cover(gl, "void main() {}");
    offscreen(gl);
    target(gl, DEPTH_STENCIL_ATTACHMENT, [DEPTH_STENCIL, DEPTH_STENCIL, UNSIGNED_INT_24_8]);
    gl.enable(DEPTH_TEST);
    gl.depth_range(0.0, 0.4);
    gl.draw_arrays(TRIANGLES, 0, 3);
    gl.bind_framebuffer(FRAMEBUFFER, None);
    cover(gl, SAMPLED_100);
    gl.tex_parameter_i32(TEXTURE_2D, TEXTURE_MAG_FILTER, LINEAR as i32);
    assert_eq!(drawn(gl)[0], 51);
}

fn deleted_but_held(gl: &Gl) {
    let array = gl.create_vertex_array().ok();
    gl.bind_vertex_array(array);
    let program = cover(gl, GREEN_100);
    gl.bind_vertex_array(None);
    let corners = gl.get_parameter_buffer(ARRAY_BUFFER_BINDING).unwrap();
    gl.delete_buffer(corners);
    gl.bind_vertex_array(array);
    let shaders = gl.get_attached_shaders(program);
    shaders.iter().for_each(|shader| gl.delete_shader(*shader));
    gl.delete_program(program);
    assert!(
        gl.get_program_link_status(program)
            && gl.get_shader_compile_status(shaders[0])
            && !gl.is_buffer(corners)
    );

    offscreen(gl);
    target(gl, COLOR_ATTACHMENT0, BYTES);
    let depth = gl.create_renderbuffer().unwrap();
    gl.bind_renderbuffer(RENDERBUFFER, Some(depth));
    gl.renderbuffer_storage(RENDERBUFFER, DEPTH_STENCIL, 4, 4);
    gl.framebuffer_renderbuffer(FRAMEBUFFER, DEPTH_STENCIL_ATTACHMENT, RENDERBUFFER, Some(depth));
    gl.delete_renderbuffer(depth);
    assert_eq!(drawn(gl), GREEN_PIXEL);
    gl.use_program(None);
    assert!(!gl.is_program(program) && !gl.is_shader(shaders[0]));
}

fn layers_and_volumes(gl: &Gl) {
    let fragment = "uniform highp sampler2DArray layers; uniform highp sampler3D volume; out vec4 color;
        void main() { color = texture(layers, vec3(0.5, 0.5, 2.0)) + texture(volume, vec3(0.5, 0.5, 0.9)); }";
    let program = cover(gl, fragment);
    let layers = texture(gl, TEXTURE_2D_ARRAY);
    gl.tex_storage_3d(TEXTURE_2D_ARRAY, 2, RGBA8, 4, 4, 3);
    offscreen(gl);
    gl.framebuffer_texture_layer(FRAMEBUFFER, COLOR_ATTACHMENT0, Some(layers), 0, 2);
    gl.clear_buffer_f32_slice(COLOR, 0, &[0.0, 0.0, 1.0, 0.0]);
    gl.bind_framebuffer(FRAMEBUFFER, None);
    gl.active_texture(TEXTURE5);
    texture(gl, TEXTURE_3D);
    gl.tex_parameter_i32(TEXTURE_3D, TEXTURE_WRAP_R, CLAMP_TO_EDGE as i32);
    gl.tex_image_3d(TEXTURE_3D, 0, R8 as i32, 1, 1, 2, 0, RED, UNSIGNED_BYTE, PixelUnpackData::Slice(None));
    gl.tex_sub_image_3d(
        TEXTURE_3D,
        0,
        0,
        0,
        1,
        1,
        1,
        1,
        RED,
        UNSIGNED_BYTE,
        PixelUnpackData::Slice(Some(&[77])),
    );
    gl.uniform_1_i32(gl.get_uniform_location(program, "volume").as_ref(), 5);
    assert_eq!(drawn(gl), [77, 0, 255, 255]);
}

fn sampler_objects_and_shadows(gl: &Gl) {
    let fragment = "uniform highp sampler2DShadow depth; out vec4 color;
        void main() { color = vec4(texture(depth, vec3(0.5, 0.5, 0.2)), texture(depth, vec3(0.5, 0.5, 0.4)), 0, 1); }";
    cover(gl, fragment);
    gl.bind_texture(TEXTURE_2D, gl.create_texture().ok());
    upload(gl, [DEPTH_COMPONENT32F, DEPTH_COMPONENT, FLOAT], [1, 1], Some(&0.3f32.to_ne_bytes()));
    let sampler = gl.create_sampler().unwrap();
    gl.sampler_parameter_i32(sampler, TEXTURE_COMPARE_MODE, COMPARE_REF_TO_TEXTURE as i32);
    gl.bind_sampler(0, Some(sampler));
    assert_eq!(drawn(gl), RED_PIXEL);
    gl.sampler_parameter_f32(sampler, TEXTURE_COMPARE_FUNC, GREATER as f32);
    assert_eq!(drawn(gl), GREEN_PIXEL);
    assert_eq!(gl.get_sampler_parameter_i32(sampler, TEXTURE_COMPARE_FUNC), GREATER as i32);
}

fn integers_and_several_outputs(gl: &Gl) {
    let fragment = "layout(location = 0) out ivec4 signed_; layout(location = 2) out vec4 color;
        void main() { signed_ = ivec4(-9); color = vec4(0, 0, 1, 1); }";
    let program = cover(gl, fragment);
    offscreen(gl);
    target(gl, COLOR_ATTACHMENT0, [RGBA16I, RGBA_INTEGER, SHORT]);
    target(gl, COLOR_ATTACHMENT1, [R32UI, RED_INTEGER, UNSIGNED_INT]);
    target(gl, COLOR_ATTACHMENT2, BYTES);
    gl.draw_buffers(&[NONE, COLOR_ATTACHMENT1]);
    gl.clear_buffer_u32_slice(COLOR, 1, &[4_000_000_000; 4]);
    gl.draw_buffers(&[COLOR_ATTACHMENT0, NONE, COLOR_ATTACHMENT2]);
    gl.draw_arrays(TRIANGLES, 0, 3);
    assert_eq!(read::<i16>(gl, 1, 1, RGBA_INTEGER, SHORT), [-9; 4]);
    gl.read_buffer(COLOR_ATTACHMENT1);
    assert_eq!(read::<u32>(gl, 1, 1, RED_INTEGER, UNSIGNED_INT), [4_000_000_000, 0, 0, 0]);
    gl.read_buffer(COLOR_ATTACHMENT2);
    assert_eq!(
        (read(gl, 1, 1, RGBA, UNSIGNED_BYTE), gl.get_frag_data_location(program, "color")),
        (BLUE_PIXEL, 2)
    );
}

fn multisampled_blit(gl: &Gl) {
    cover(gl, GREEN_300);
    feed(gl, 0, 2, &[-1.0, -1.0, 1.0, -1.0, -1.0, 1.0]);
    let samples = offscreen(gl);
    gl.bind_renderbuffer(RENDERBUFFER, gl.create_renderbuffer().ok());
    gl.renderbuffer_storage_multisample(RENDERBUFFER, 4, RGBA8, 4, 4);
    gl.framebuffer_renderbuffer(
        FRAMEBUFFER,
        COLOR_ATTACHMENT0,
        RENDERBUFFER,
        gl.get_parameter_renderbuffer(RENDERBUFFER_BINDING),
    );
    gl.draw_arrays(TRIANGLES, 0, 3);
    gl.bind_framebuffer(DRAW_FRAMEBUFFER, None);
    gl.blit_framebuffer(0, 0, 4, 4, 0, 0, 4, 4, COLOR_BUFFER_BIT, NEAREST);
    gl.invalidate_framebuffer(READ_FRAMEBUFFER, &[COLOR_ATTACHMENT0]);
    let [inside, edge] = [(0, 0), (1, 2)].map(|(x, y)| gl.picture().pixel(x, y)[1]);
    assert!(inside == 255 && (60..200).contains(&edge), "the long side halves its pixels: {edge}");
    assert_eq!(gl.get_parameter_framebuffer(READ_FRAMEBUFFER_BINDING), Some(samples));
}

fn captured_and_counted(gl: &Gl) {
    let program = attach(
        gl,
        "in float a; out float twice; out vec2 packed; void main() { twice = 2.0 * a; packed = vec2(a); }",
        GREEN_300,
    );
    gl.transform_feedback_varyings(program, &["twice", "packed"], INTERLEAVED_ATTRIBS);
    link(gl, program);
    feed(gl, 0, 1, &[1.0, 5.0]);
    gl.bind_transform_feedback(TRANSFORM_FEEDBACK, gl.create_transform_feedback().ok());
    let outputs = buffer(gl, TRANSFORM_FEEDBACK_BUFFER, &[0f32; 7]);
    gl.bind_buffer_range(TRANSFORM_FEEDBACK_BUFFER, 0, Some(outputs), 4, 400);
    let query = gl.create_query().unwrap();
    gl.enable(RASTERIZER_DISCARD);
    gl.begin_query(TRANSFORM_FEEDBACK_PRIMITIVES_WRITTEN, query);
    gl.begin_transform_feedback(POINTS);
    gl.draw_arrays(POINTS, 1, 1);
    gl.pause_transform_feedback();
    gl.draw_arrays(POINTS, 1, 1);
    gl.resume_transform_feedback();
    gl.draw_arrays(POINTS, 0, 1);
    gl.end_transform_feedback();
    gl.end_query(TRANSFORM_FEEDBACK_PRIMITIVES_WRITTEN);
    let fence = gl.fence_sync(SYNC_GPU_COMMANDS_COMPLETE, 0).unwrap();
    assert_eq!(gl.client_wait_sync(fence, 0, 1000), ALREADY_SIGNALED);
    let mut numbers = [9f32; 7];
    gl.get_buffer_sub_data(TRANSFORM_FEEDBACK_BUFFER, 0, bytemuck::cast_slice_mut(&mut numbers));
    assert_eq!(
        (numbers, gl.get_query_parameter_u32(query, QUERY_RESULT)),
        ([0.0, 10.0, 5.0, 5.0, 2.0, 1.0, 1.0], 2)
    );
    assert_eq!(gl.get_transform_feedback_varying(program, 1).unwrap().name, "packed");
}

fn pixel_buffers(gl: &Gl) {
    cover(
        gl,
        "uniform sampler2D image; out vec4 color; void main() { color = texelFetch(image, ivec2(0), 0); }",
    );
    gl.clear_color(0.0, 0.0, 1.0, 1.0);
    gl.clear(COLOR_BUFFER_BIT);
    buffer(gl, PIXEL_PACK_BUFFER, &[7u8; 20]);
    gl.pixel_store_i32(PACK_ROW_LENGTH, 2);
    gl.pixel_store_i32(PACK_SKIP_PIXELS, 1);
    gl.read_pixels(0, -1, 1, 2, RGBA, UNSIGNED_BYTE, PixelPackData::BufferOffset(4));
    buffer(gl, PIXEL_UNPACK_BUFFER, &[0u8; 16]);
    gl.copy_buffer_sub_data(PIXEL_PACK_BUFFER, PIXEL_UNPACK_BUFFER, 4, 0, 16);
    texture(gl, TEXTURE_2D);
    for (skipped, expected) in [(3, BLUE_PIXEL), (1, [7; 4])] {
        gl.pixel_store_i32(UNPACK_SKIP_ROWS, skipped);
        gl.tex_image_2d(
            TEXTURE_2D,
            0,
            RGBA8 as i32,
            1,
            1,
            0,
            RGBA,
            UNSIGNED_BYTE,
            PixelUnpackData::BufferOffset(0),
        );
        gl.draw_arrays(TRIANGLES, 0, 3);
        assert_eq!(gl.picture().pixel(1, 1), expected);
    }
}

fn restart_marks(gl: &Gl) {
    cover(gl, GREEN_300);
    let column = |x: f32| [x, -1.0, x + 0.5, -1.0, x, 1.0, x + 0.5, 1.0];
    feed(gl, 0, 2, [column(-1.0), column(0.5)].as_flattened());
    buffer(gl, ELEMENT_ARRAY_BUFFER, &[0u16, 1, 2, 3, 0xFFFF, 4, 5, 6, 7]);
    gl.draw_range_elements(TRIANGLE_STRIP, 0, 7, 9, UNSIGNED_SHORT, 0);
    assert_eq!([0, 1, 2, 3].map(|x| gl.picture().pixel(x, 1)[1]), [255, 0, 0, 255]);
}

fn srgb_target(gl: &Gl) {
    cover(gl, "out vec4 color; void main() { color = vec4(0.5); }");
    offscreen(gl);
    target(gl, COLOR_ATTACHMENT0, [SRGB8_ALPHA8, RGBA, UNSIGNED_BYTE]);
    let [red, .., alpha] = drawn(gl);
    assert!(red.abs_diff(188) <= 1 && alpha.abs_diff(128) <= 1, "{red} {alpha}");
}

fn multi_draw(gl: &Gl) {
    let vertex = "#extension GL_ANGLE_multi_draw : require\nin vec4 a; out vec4 v; void main() { v = vec4(0); v[gl_DrawID] = 1.0; gl_Position = a; }";
    link(gl, attach(gl, vertex, "in vec4 v; out vec4 color; void main() { color = v; }"));
    feed(gl, 0, 2, &CORNERS);
    gl.enable(BLEND);
    gl.blend_func(ONE, ONE);
    gl.multi_draw_arrays(TRIANGLES, &[0, 0, 0, 0], &[0, 3, 0, 3]);
    assert_eq!(gl.picture().pixel(1, 1), GREEN_PIXEL);
    assert_eq!(drawn(gl), [255, 255, 0, 255], "a plain draw is number 0");
}

fn blocks_and_oblong_matrices(gl: &Gl) {
    let fragment = "uniform Paint { vec4 tint; }; uniform mat2x3 m; out vec4 color; void main() { color = tint + vec4(m[1], 0); }";
    let program = cover(gl, fragment);
    let paint = buffer(gl, UNIFORM_BUFFER, &[0f32; 68]);
    gl.buffer_sub_data_u8_slice(UNIFORM_BUFFER, 268, &1f32.to_ne_bytes());
    gl.uniform_block_binding(program, gl.get_uniform_block_index(program, "Paint").unwrap(), 3);
    gl.bind_buffer_range(UNIFORM_BUFFER, 3, Some(paint), 256, 1024);
    let location = gl.get_uniform_location(program, "m").unwrap();
    gl.uniform_matrix_2x3_f32_slice(Some(&location), true, &[1.0, 0.0, 1.0, 0.0, 0.0, 1.0]);
    let mut columns = [0.0; 6];
    gl.get_uniform_f32(program, &location, &mut columns);
    assert_eq!((drawn(gl), columns), (BLUE_PIXEL, [1.0, 1.0, 0.0, 0.0, 0.0, 1.0]));
}
