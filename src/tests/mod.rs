//! Tests of `Gl` that reach across modules, or need more than its public methods.

mod history;
mod mutations;
mod programs;
mod refusals;
mod scripts;

use glow::*;

use crate::gl::{Api, Buffer, Canvas, Gl, Program, Texture};

/// Runs the tests whose names hold `filter` again in a new process, where a driver reads these variables.
fn again_with(filter: &str, variables: &[(&str, &str)]) {
    let mut command = std::process::Command::new(std::env::current_exe().unwrap());
    let output =
        command.args([filter, "--include-ignored"]).envs(variables.iter().copied()).output().unwrap();
    let said = String::from_utf8_lossy(&output.stdout);
    assert!(output.status.success() && !said.contains(" 0 passed"), "{}\n{said}", output.status);
}

fn context(api: Api) -> Gl {
    Gl::headless(Canvas::new(api, 4, 4)).unwrap()
}

const RED_PIXEL: [u8; 4] = [255, 0, 0, 255];
const GREEN_PIXEL: [u8; 4] = [0, 255, 0, 255];
const BLUE_PIXEL: [u8; 4] = [0, 0, 255, 255];
const CORNERS: [f32; 6] = [-1.0, -1.0, 3.0, -1.0, -1.0, 3.0];

/// A program that is not linked yet, with its attribute `a` at location 0. It adds the lines that all share.
fn attach(gl: &Gl, vertex: &str, fragment: &str) -> Program {
    let program = gl.create_program().unwrap();
    for (stage, text) in [(VERTEX_SHADER, vertex), (FRAGMENT_SHADER, fragment)] {
        let (directive, text) = text.split_once('\n').filter(|_| text.starts_with('#')).unwrap_or(("", text));
        let version = if gl.api() == Api::Gles3 { "#version 300 es" } else { "" };
        let shader = gl.create_shader(stage).unwrap();
        gl.shader_source(
            shader,
            &format!("{version}\n{directive}\nprecision highp float; precision highp int;\n{text}"),
        );
        gl.compile_shader(shader);
        assert!(gl.get_shader_compile_status(shader), "{}", gl.get_shader_info_log(shader));
        gl.attach_shader(program, shader);
    }
    gl.bind_attrib_location(program, 0, "a");
    program
}

fn link(gl: &Gl, program: Program) -> Program {
    gl.link_program(program);
    assert!(gl.get_program_link_status(program), "{}", gl.get_program_info_log(program));
    gl.use_program(Some(program));
    program
}

fn buffer<T: bytemuck::Pod>(gl: &Gl, target: u32, numbers: &[T]) -> Buffer {
    let buffer = gl.create_buffer().unwrap();
    gl.bind_buffer(target, Some(buffer));
    gl.buffer_data_u8_slice(target, bytemuck::cast_slice(numbers), STATIC_DRAW);
    buffer
}

fn feed(gl: &Gl, location: u32, size: i32, numbers: &[f32]) -> Buffer {
    let buffer = buffer(gl, ARRAY_BUFFER, numbers);
    gl.enable_vertex_attrib_array(location);
    gl.vertex_attrib_pointer_f32(location, size, FLOAT, false, 0, 0);
    buffer
}

/// Puts in use a program whose one triangle covers the target.
fn cover(gl: &Gl, fragment: &str) -> Program {
    let input = if gl.api() == Api::Gles3 { "in" } else { "attribute" };
    feed(gl, 0, 2, &CORNERS);
    link(gl, attach(gl, &format!("{input} vec4 a; void main() {{ gl_Position = a; }}"), fragment))
}

fn texture(gl: &Gl, target: u32) -> Texture {
    let texture = gl.create_texture().unwrap();
    gl.bind_texture(target, Some(texture));
    gl.tex_parameter_i32(target, TEXTURE_MIN_FILTER, NEAREST as i32);
    gl.tex_parameter_i32(target, TEXTURE_MAG_FILTER, NEAREST as i32);
    texture
}

fn upload(gl: &Gl, [internal, format, data_type]: [u32; 3], [width, height]: [i32; 2], bytes: Option<&[u8]>) {
    gl.tex_image_2d(
        TEXTURE_2D,
        0,
        internal as i32,
        width,
        height,
        0,
        format,
        data_type,
        PixelUnpackData::Slice(bytes),
    );
}

/// Attaches a new 4x4 texture to the bound framebuffer.
fn target(gl: &Gl, point: u32, formats: [u32; 3]) -> Texture {
    let texture = texture(gl, TEXTURE_2D);
    upload(gl, formats, [4, 4], None);
    gl.framebuffer_texture_2d(FRAMEBUFFER, point, TEXTURE_2D, Some(texture), 0);
    texture
}

const BYTES: [u32; 3] = [RGBA, RGBA, UNSIGNED_BYTE];

fn offscreen(gl: &Gl) -> crate::gl::Framebuffer {
    let framebuffer = gl.create_framebuffer().unwrap();
    gl.bind_framebuffer(FRAMEBUFFER, Some(framebuffer));
    framebuffer
}

/// One pixel of the read framebuffer.
fn read<T: bytemuck::Pod>(gl: &Gl, x: i32, y: i32, format: u32, data_type: u32) -> [T; 4] {
    let mut pixel = [T::zeroed(); 4];
    gl.read_pixels(
        x,
        y,
        1,
        1,
        format,
        data_type,
        PixelPackData::Slice(Some(bytemuck::cast_slice_mut(&mut pixel))),
    );
    pixel
}

fn drawn(gl: &Gl) -> [u8; 4] {
    gl.draw_arrays(TRIANGLES, 0, 3);
    read(gl, 1, 1, RGBA, UNSIGNED_BYTE)
}
