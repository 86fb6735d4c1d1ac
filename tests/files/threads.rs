//! Contexts and threads. Any test of a command also fails if it makes a context off the main thread.

use std::sync::{Arc, mpsc};

use glessons::{Api, Canvas, Gl, glow};
use glutin::api::egl::{device::Device, display::Display};
use glutin::config::{ConfigSurfaceTypes, ConfigTemplateBuilder};
use glutin::context::{ContextApi, ContextAttributesBuilder};
use glutin::prelude::*;

use super::*;

/// Draws a triangle that is culled, which only a replay can tell.
fn draw_culled(gl: &Gl) {
    let vertex = "attribute vec2 a; void main() { gl_Position = vec4(a, 0.0, 1.0); }";
    let program = gl.create_program().unwrap();
    for (stage, text) in [(glow::VERTEX_SHADER, vertex), (glow::FRAGMENT_SHADER, RED)] {
        let shader = gl.create_shader(stage).unwrap();
        gl.shader_source(shader, text);
        gl.compile_shader(shader);
        gl.attach_shader(program, shader);
    }
    gl.link_program(program);
    gl.use_program(Some(program));
    gl.bind_buffer(glow::ARRAY_BUFFER, gl.create_buffer().ok());
    let clockwise = [-1f32, -1.0, 0.0, 1.0, 1.0, -1.0].map(f32::to_ne_bytes);
    gl.buffer_data_u8_slice(glow::ARRAY_BUFFER, clockwise.as_flattened(), glow::STATIC_DRAW);
    gl.vertex_attrib_pointer_f32(0, 2, glow::FLOAT, false, 0, 0);
    gl.enable_vertex_attrib_array(0);
    gl.enable(glow::CULL_FACE);
    gl.clear(glow::COLOR_BUFFER_BIT | glow::DEPTH_BUFFER_BIT);
    gl.draw_arrays(glow::TRIANGLES, 0, 3);
}

#[test]
fn a_replay_leaves_the_callers_own_context_current() {
    let canvas = Canvas::new(Api::WebGl1, 8, 8);
    // One of ours was current before the caller's.
    let ours = Gl::headless(canvas).unwrap();
    draw_culled(&ours);
    let device = Device::query_devices().unwrap().last().unwrap();
    // SAFETY: no native handle is passed, and the context stays current until the test ends.
    let (context, _surface, gl) = unsafe {
        let display = Display::with_device(&device, None).unwrap();
        let template = ConfigTemplateBuilder::new().with_surface_type(ConfigSurfaceTypes::PBUFFER);
        let config = display.find_configs(template.build()).unwrap().next().unwrap();
        let attributes = ContextAttributesBuilder::new().with_context_api(ContextApi::Gles(None)).build(None);
        let side = 8.try_into().unwrap();
        let size = glutin::surface::SurfaceAttributesBuilder::<glutin::surface::PbufferSurface>::new();
        let surface = display.create_pbuffer_surface(&config, &size.build(side, side)).unwrap();
        let context = display.create_context(&config, &attributes).unwrap().make_current(&surface).unwrap();
        let glow = glow::Context::from_loader_function_cstr(|name| display.get_proc_address(name));
        (context, surface, Gl::on_context(Arc::new(glow), canvas))
    };
    draw_culled(&gl);
    let found = gl.diagnose();
    assert!(found[0].code.contains("cull"), "{found:?}");
    drop(ours);
    assert!(context.is_current());
    gl.disable(glow::CULL_FACE);
    gl.draw_arrays(glow::TRIANGLES, 0, 3);
    assert_eq!(gl.picture().pixel(4, 2), [255, 0, 0, 255]);
}

#[test]
fn a_program_may_exit_while_another_thread_draws() {
    const DELAY: &str = "EXIT_AFTER_MILLISECONDS";
    if let Ok(delay) = std::env::var(DELAY) {
        let (drawn, first) = mpsc::channel();
        std::thread::spawn(move || {
            loop {
                let gl = Gl::headless(Canvas::new(Api::WebGl1, 64, 64)).unwrap();
                draw_culled(&gl);
                let _ = drawn.send(gl.picture());
            }
        });
        first.recv().unwrap();
        std::thread::sleep(std::time::Duration::from_millis(delay.parse().unwrap()));
        std::process::exit(7);
    }
    for delay in 0..16 {
        let mut again = Command::new(std::env::current_exe().unwrap());
        again.arg("a_program_may_exit_while").env(DELAY, (delay * 3).to_string());
        assert_eq!(Output::of(again.env("MESA_SHADER_CACHE_DISABLE", "true")).status, 7);
    }
}
