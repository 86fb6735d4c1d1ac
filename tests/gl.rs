//! `Gl` keeps WebGL's rules, and no sequence of calls can crash the driver.

use glessons::glow::*;
use glessons::{Api, Canvas, Gl};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

const VERTEX: &str =
    "attribute vec2 a; attribute vec4 b; varying vec4 v; void main() { v = b; gl_Position = vec4(a, 0, 1); }";
const FRAGMENT: &str = "precision highp float; uniform sampler2D image; uniform vec4 tint; varying vec4 v;
    void main() { gl_FragColor = texture2D(image, vec2(0.5)) + tint * v; }";

/// A context with a program in use, and one triangle that covers the canvas.
fn ready(api: Api) -> (Gl, glessons::Program) {
    ready_on(Canvas::new(api, 4, 4))
}

fn ready_on(canvas: Canvas) -> (Gl, glessons::Program) {
    ready_with(canvas, VERTEX, FRAGMENT)
}

fn ready_with(canvas: Canvas, vertex: &str, fragment: &str) -> (Gl, glessons::Program) {
    let gl = Gl::headless(canvas).unwrap();
    let program = gl.create_program().unwrap();
    for (stage, text) in [(VERTEX_SHADER, vertex), (FRAGMENT_SHADER, fragment)] {
        let shader = gl.create_shader(stage).unwrap();
        gl.shader_source(shader, text);
        gl.compile_shader(shader);
        gl.attach_shader(program, shader);
    }
    gl.bind_attrib_location(program, 0, "a");
    gl.link_program(program);
    gl.use_program(Some(program));
    gl.bind_buffer(ARRAY_BUFFER, gl.create_buffer().ok());
    gl.buffer_data_u8_slice(
        ARRAY_BUFFER,
        bytemuck::cast_slice(&[-1f32, -1.0, 3.0, -1.0, -1.0, 3.0]),
        STATIC_DRAW,
    );
    gl.enable_vertex_attrib_array(0);
    gl.vertex_attrib_pointer_f32(0, 2, FLOAT, false, 0, 0);
    assert_eq!(gl.get_error(), NO_ERROR);
    (gl, program)
}

fn white_texture(gl: &Gl, side: i32) {
    gl.bind_texture(TEXTURE_2D, gl.create_texture().ok());
    let pixels = PixelUnpackData::Slice(Some(&[255; 64]));
    gl.tex_image_2d(TEXTURE_2D, 0, RGBA as i32, side, side, 0, RGBA, UNSIGNED_BYTE, pixels);
    gl.tex_parameter_i32(TEXTURE_2D, TEXTURE_MIN_FILTER, LINEAR as i32);
}

#[test]
fn only_webgl1_refuses_what_es3_adds() {
    let calls: [fn(&Gl); 4] = [
        |gl| gl.bind_sampler(0, None),
        |gl| gl.draw_range_elements(TRIANGLES, 0, 0, 0, UNSIGNED_BYTE, 0),
        |gl| gl.bind_buffer(UNIFORM_BUFFER, None),
        |gl| gl.bind_texture(TEXTURE_3D, None),
    ];
    for api in Api::ALL {
        let (gl, _) = ready(api);
        gl.bind_buffer(ELEMENT_ARRAY_BUFFER, gl.create_buffer().ok());
        for call in calls {
            call(&gl);
            assert_eq!(
                gl.get_error() != NO_ERROR,
                api == Api::WebGl1,
                "{}",
                gl.trace().iter().rev().nth(1).unwrap()
            );
        }
    }
}

#[test]
fn calls_that_would_read_stray_memory_are_refused() {
    let calls: [fn(&Gl); 6] = [
        |gl| gl.draw_arrays(TRIANGLES, 1, 3),
        |gl| gl.draw_elements(TRIANGLES, 3, UNSIGNED_SHORT, 64),
        |gl| {
            gl.bind_buffer(ELEMENT_ARRAY_BUFFER, gl.create_buffer().ok());
            gl.buffer_data_u8_slice(ELEMENT_ARRAY_BUFFER, &[0, 1, 3], STATIC_DRAW);
            gl.draw_elements(TRIANGLES, 3, UNSIGNED_BYTE, 0);
        },
        |gl| {
            gl.bind_buffer(ARRAY_BUFFER, None);
            gl.vertex_attrib_pointer_f32(0, 2, FLOAT, false, 0, 8);
        },
        |gl| white_texture(gl, 5),
        |gl| gl.read_pixels(0, 0, 4, 4, RGBA, UNSIGNED_BYTE, PixelPackData::Slice(Some(&mut [0; 63]))),
    ];
    for (index, call) in calls.into_iter().enumerate() {
        let (gl, _) = ready(Api::WebGl1);
        call(&gl);
        assert_eq!(gl.get_error(), INVALID_OPERATION, "case {index}");
    }
}

#[test]
fn a_repeating_texture_of_an_odd_size_is_black_only_in_webgl1() {
    for (api, side, expected) in [(Api::WebGl1, 3, 0), (Api::WebGl1, 4, 255), (Api::Gles3, 3, 255)] {
        let (gl, _) = ready(api);
        white_texture(&gl, side);
        gl.draw_arrays(TRIANGLES, 0, 3);
        assert_eq!(gl.picture().pixel(1, 1), [expected, expected, expected, 255], "{api:?} {side}");
    }
}

#[test]
fn the_canvas_is_wiped_between_frames_whatever_the_settings() {
    let (gl, _) = ready(Api::Gles3);
    gl.begin_frame();
    gl.clear_color(1.0, 0.0, 0.0, 1.0);
    gl.clear(COLOR_BUFFER_BIT);
    gl.enable(SCISSOR_TEST);
    gl.scissor(0, 0, 1, 1);
    gl.begin_frame();
    gl.clear(COLOR_BUFFER_BIT);
    let picture = gl.picture();
    assert_eq!([picture.pixel(0, 0), picture.pixel(1, 1)], [[255, 0, 0, 255], [0; 4]]);
}

/// One call, chosen by `choice`, with arguments that are often right and often just wrong.
fn random_call(gl: &Gl, program: glessons::Program, objects: &Objects, choice: u8, [a, b, c, d]: [u8; 4]) {
    fn pick<T: Copy>(items: &[T], index: u8) -> T {
        items[usize::from(index) % items.len()]
    }
    let number = |index| pick(&[0, 0, 1, 2, 3, 4, 8, 16, 255, 100_000, -1, i32::MAX], index);
    let buffer_target = pick(&[ARRAY_BUFFER, ELEMENT_ARRAY_BUFFER, UNIFORM_BUFFER], a);
    let data_type = pick(&[FLOAT, UNSIGNED_BYTE, UNSIGNED_SHORT, UNSIGNED_INT, RGBA], a);
    let format = pick(&[RGBA, RGB, LUMINANCE, RED], d);
    let bytes = vec![c; usize::from(b)];
    let (buffer, texture) = (pick(&objects.buffers, b), pick(&objects.textures, b));
    let uniform = || gl.get_uniform_location(program, pick(&["image", "tint", "tint[1]", "no\0"], a));
    match choice {
        0 => gl.bind_buffer(buffer_target, buffer),
        1 => gl.buffer_data_u8_slice(buffer_target, &bytes, STATIC_DRAW),
        2 => gl.buffer_sub_data_u8_slice(buffer_target, number(c), &bytes),
        3 => buffer.into_iter().for_each(|buffer| gl.delete_buffer(buffer)),
        4 => gl.enable_vertex_attrib_array(number(a) as u32),
        5 => gl.disable_vertex_attrib_array(number(a) as u32),
        6 => {
            gl.vertex_attrib_pointer_f32(u32::from(d % 2), number(b), data_type, false, number(c), number(d))
        }
        7 => gl.vertex_attrib_divisor(u32::from(a % 2), number(b) as u32),
        8 => gl.bind_vertex_array(pick(&objects.arrays, a)),
        9 => gl.draw_arrays(pick(&[TRIANGLES, POINTS], a), number(b), number(c).min(100_000)),
        10 => gl.draw_elements(TRIANGLES, number(b), data_type, number(c)),
        11 => gl.draw_arrays_instanced(TRIANGLES, 0, 3, number(a).min(255)),
        12 => gl.bind_texture(pick(&[TEXTURE_2D, TEXTURE_CUBE_MAP], a), texture),
        13 => {
            let pixels = PixelUnpackData::Slice((c % 2 == 0).then_some(&bytes));
            gl.tex_image_2d(
                TEXTURE_2D,
                number(a),
                format as i32,
                number(b),
                number(c),
                0,
                format,
                UNSIGNED_BYTE,
                pixels,
            );
        }
        14 => {
            let pixels = PixelUnpackData::Slice(Some(&bytes));
            gl.tex_sub_image_2d(
                TEXTURE_2D,
                0,
                number(a),
                0,
                number(c),
                number(d),
                format,
                UNSIGNED_BYTE,
                pixels,
            );
        }
        15 => gl.generate_mipmap(TEXTURE_2D),
        16 => texture.into_iter().for_each(|texture| gl.delete_texture(texture)),
        17 => gl.bind_framebuffer(FRAMEBUFFER, pick(&objects.framebuffers, a)),
        18 => gl.framebuffer_texture_2d(FRAMEBUFFER, COLOR_ATTACHMENT0, TEXTURE_2D, texture, number(a)),
        19 => gl.pixel_store_i32(pick(&[PACK_ALIGNMENT, UNPACK_ALIGNMENT], a), number(b)),
        20 => {
            let pixels = PixelPackData::Slice(Some(&mut bytes.clone()));
            gl.read_pixels(number(a), 0, number(c), number(d), RGBA, UNSIGNED_BYTE, pixels);
        }
        21 => gl.uniform_1_i32(uniform().as_ref(), number(b)),
        22 => gl.uniform_4_f32_slice(uniform().as_ref(), &[0.5; 9][..usize::from(b % 10)]),
        23 => gl.use_program((a % 2 == 0).then_some(program)),
        24 => gl.link_program(program),
        25 => gl.viewport(number(a), number(b), number(c), number(d)),
        _ => gl.begin_frame(),
    }
}

struct Objects {
    buffers: [Option<glessons::Buffer>; 3],
    textures: [Option<glessons::Texture>; 3],
    arrays: [Option<glessons::VertexArray>; 2],
    framebuffers: [Option<glessons::Framebuffer>; 2],
}

proptest! {
    #![proptest_config(Config { cases: 48, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_calls_end_in_a_diagnosis(is_es3: bool, calls in prop::collection::vec((0..27u8, any::<[u8; 4]>()), 0..200)) {
        let (gl, program) = ready(Api::ALL[usize::from(is_es3)]);
        let objects = Objects {
            buffers: [gl.create_buffer().ok(), gl.create_buffer().ok(), None],
            textures: [gl.create_texture().ok(), gl.create_texture().ok(), None],
            arrays: [is_es3.then(|| gl.create_vertex_array().unwrap()), None],
            framebuffers: [gl.create_framebuffer().ok(), None],
        };
        calls.into_iter().for_each(|(choice, numbers)| random_call(&gl, program, &objects, choice, numbers));
        let was_refused = gl.trace().iter().any(|call| call.refused);
        prop_assert!(!gl.diagnose().is_empty() || !was_refused);
    }
}

#[test]
fn the_canvas_has_depth_whenever_it_is_first_used() {
    for (api, antialias) in [(Api::WebGl1, false), (Api::Gles3, true)] {
        let (gl, _) = ready_on(Canvas { antialias, ..Canvas::new(api, 4, 4) });
        white_texture(&gl, 1);
        // The triangle lies at depth 0.5, and draws white.
        let shows = || {
            gl.clear(COLOR_BUFFER_BIT);
            gl.draw_arrays(TRIANGLES, 0, 3);
            gl.picture().pixel(1, 1) == [255; 4]
        };
        gl.depth_mask(false);
        gl.enable(DEPTH_TEST);
        assert!(shows() && shows(), "depth starts at 1, and the mask is kept");
        gl.depth_mask(true);
        assert!(shows() && !shows());
    }
    let (gl, _) = ready(Api::WebGl1);
    gl.clear_depth(0.25);
    gl.clear(DEPTH_BUFFER_BIT);
    gl.enable(DEPTH_TEST);
    gl.draw_arrays(TRIANGLES, 0, 3);
    assert_eq!(gl.picture().pixel(1, 1), [0; 4]);
}

#[test]
fn a_range_may_be_bound_before_its_buffer_is_long_enough() {
    let vertex = "#version 300 es\nin vec4 a; void main() { gl_Position = a; }";
    let fragment = "#version 300 es
        precision highp float; uniform Paint { vec4 tint; }; out vec4 color; void main() { color = tint; }";
    let (gl, _) = ready_with(Canvas::new(Api::Gles3, 4, 4), vertex, fragment);
    gl.bind_buffer_range(UNIFORM_BUFFER, 0, gl.create_buffer().ok(), 256, 1024);
    for (length, red) in [(68, 1.0), (4, 0.0), (400, 0.0), (70, 1.0)] {
        let mut floats = vec![1f32; length];
        floats.iter_mut().step_by(4).for_each(|float| *float = red);
        gl.buffer_data_u8_slice(UNIFORM_BUFFER, bytemuck::cast_slice(&floats), STATIC_DRAW);
        gl.clear(COLOR_BUFFER_BIT);
        gl.draw_arrays(TRIANGLES, 0, 3);
        let expected = if length > 64 { [red as u8 * 255, 255, 255, 255] } else { [0; 4] };
        assert_eq!((gl.picture().pixel(1, 1), gl.get_error() == NO_ERROR), (expected, length > 64));
    }
}

#[test]
fn a_program_with_a_missing_or_refused_stage_fails_to_link() {
    for detach in [false, true] {
        let (gl, _) = ready(Api::Gles3);
        let program = gl.create_program().unwrap();
        let [vertex, fragment] =
            [(VERTEX_SHADER, VERTEX), (FRAGMENT_SHADER, FRAGMENT)].map(|(stage, text)| {
                let shader = gl.create_shader(stage).unwrap();
                gl.shader_source(shader, text);
                gl.compile_shader(shader);
                gl.attach_shader(program, shader);
                shader
            });
        gl.link_program(program);
        assert!(gl.get_program_link_status(program));
        if detach {
            gl.detach_shader(program, vertex);
        }
        gl.shader_source(fragment, VERTEX);
        gl.compile_shader(fragment);
        gl.link_program(program);
        assert!(!gl.get_program_link_status(program));
    }
}

#[test]
fn the_deepest_shaders_build_draw_and_are_diagnosed_on_a_small_stack() {
    let nest = |open: &str, close: &str, depth| format!("{}x{}", open.repeat(depth), close.repeat(depth));
    let calls: String =
        (1..250).map(|n| format!("float f{n}(float x) {{ return f{}(x) + x; }}\n", n - 1)).collect();
    for (functions, body) in [
        ("", format!("x = {};", nest("sin(", ")", 250))),
        ("", format!("x = {};", nest("(x > 0.0 ? 1.0 : ", ")", 120))),
        ("", format!("{}x += 1.0;", "if (x > 0.5) ".repeat(60))),
        ("", nest("{", "}", 250).replace('x', "x += 1.0;")),
        (&calls, "x = f249(x);".to_owned()),
    ] {
        let fragment = format!(
            "precision highp float; float f0(float x) {{ return x; }} {functions}
            void main() {{ float x = gl_FragCoord.x; {body} gl_FragColor = vec4(0.0, 0.0, min(x, -1.0), 1.0); }}"
        );
        let work = move || {
            let (gl, _) = ready_with(Canvas::new(Api::WebGl1, 4, 4), VERTEX, &fragment);
            gl.draw_arrays(TRIANGLES, 0, 3);
            assert_eq!(gl.picture().pixel(0, 0), [0, 0, 0, 255]);
            gl.diagnose();
        };
        std::thread::Builder::new().stack_size(1 << 20).spawn(work).unwrap().join().unwrap();
    }
}
