//! The least that glutin and glow need to draw: the floor for our own figures.

use glow::*;
use glutin::api::egl::context::PossiblyCurrentContext;
use glutin::api::egl::device::Device;
use glutin::api::egl::display::Display;
use glutin::config::{ConfigSurfaceTypes, ConfigTemplateBuilder};
use glutin::context::{ContextApi, ContextAttributesBuilder, Version};
use glutin::prelude::*;

pub const VERTEX: &str =
    "attribute vec2 a_position; void main() { gl_Position = vec4(a_position, 0.0, 1.0); }";

/// A current context with a texture of this size to draw into.
pub fn context(width: i32, height: i32) -> (PossiblyCurrentContext, Context) {
    let device = Device::query_devices().unwrap().next().unwrap();
    let template = ConfigTemplateBuilder::new().with_surface_type(ConfigSurfaceTypes::empty()).build();
    let attributes =
        ContextAttributesBuilder::new().with_context_api(ContextApi::Gles(Some(Version::new(2, 0))));
    // SAFETY: no native handles are passed, and the context is current before it is used.
    unsafe {
        let display = Display::with_device(&device, None).unwrap();
        let config = display.find_configs(template).unwrap().next().unwrap();
        let context = display.create_context(&config, &attributes.build(None)).unwrap();
        let context = context.make_current_surfaceless().unwrap();
        let gl = Context::from_loader_function_cstr(|name| display.get_proc_address(name));
        let texture = gl.create_texture().ok();
        gl.bind_texture(TEXTURE_2D, texture);
        gl.tex_image_2d(
            TEXTURE_2D,
            0,
            RGBA as i32,
            width,
            height,
            0,
            RGBA,
            UNSIGNED_BYTE,
            PixelUnpackData::Slice(None),
        );
        gl.bind_framebuffer(FRAMEBUFFER, gl.create_framebuffer().ok());
        gl.framebuffer_texture_2d(FRAMEBUFFER, COLOR_ATTACHMENT0, TEXTURE_2D, texture, 0);
        gl.viewport(0, 0, width, height);
        (context, gl)
    }
}

/// Builds a program and feeds it one triangle. It is a macro so that `Gl` and glow make the very same calls.
macro_rules! set_up {
    ($gl:expr, $fragment:expr, $corners:expr) => {{
        let program = $gl.create_program().unwrap();
        for (stage, text) in [(glow::VERTEX_SHADER, $crate::bare::VERTEX), (glow::FRAGMENT_SHADER, $fragment)]
        {
            let shader = $gl.create_shader(stage).unwrap();
            $gl.shader_source(shader, text);
            $gl.compile_shader(shader);
            $gl.attach_shader(program, shader);
        }
        $gl.link_program(program);
        assert!($gl.get_program_link_status(program));
        $gl.use_program(Some(program));
        $gl.bind_buffer(glow::ARRAY_BUFFER, $gl.create_buffer().ok());
        $gl.buffer_data_u8_slice(
            glow::ARRAY_BUFFER,
            bytemuck::cast_slice::<f32, u8>(&$corners),
            glow::STATIC_DRAW,
        );
        $gl.enable_vertex_attrib_array(0);
        $gl.vertex_attrib_pointer_f32(0, 2, glow::FLOAT, false, 0, 0);
        program
    }};
}
pub(crate) use set_up;

pub fn draw_to_png(shader: &str, width: i32, height: i32, out: &str) {
    let (_context, gl) = context(width, height);
    let fragment = std::fs::read_to_string(shader).unwrap();
    let mut pixels = vec![0; width as usize * height as usize * 4];
    // SAFETY: the buffer holds the three vertices drawn, and `pixels` the whole picture.
    unsafe {
        let program = set_up!(gl, &*fragment, [-1.0, -1.0, 3.0, -1.0, -1.0, 3.0]);
        gl.uniform_2_f32(
            gl.get_uniform_location(program, "u_resolution").as_ref(),
            width as f32,
            height as f32,
        );
        gl.draw_arrays(TRIANGLES, 0, 3);
        gl.read_pixels(0, 0, width, height, RGBA, UNSIGNED_BYTE, PixelPackData::Slice(Some(&mut pixels)));
    }
    let file = std::io::BufWriter::new(std::fs::File::create(out).unwrap());
    let mut encoder = png::Encoder::new(file, width as u32, height as u32);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::Fastest);
    encoder.write_header().unwrap().write_image_data(&pixels).unwrap();
}
