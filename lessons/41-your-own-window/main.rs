//! A window with a GL context, and the loop that keeps it alive.

mod triangle;

use std::error::Error;

use glutin::config::ConfigTemplateBuilder;
use glutin::context::{ContextApi, ContextAttributesBuilder, PossiblyCurrentContext, Version};
use glutin::display::GetGlDisplay;
use glutin::prelude::*;
use glutin::surface::{Surface, WindowSurface};
use glutin_winit::{DisplayBuilder, GlWindow};
use raw_window_handle::HasWindowHandle;
use winit::application::ApplicationHandler;
use winit::dpi::PhysicalSize;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::window::{Window, WindowId};

/// Fields are dropped from the top, so each one here goes before the things that it needs.
struct Screen {
    gl: glow::Context,
    surface: Surface<WindowSurface>,
    context: PossiblyCurrentContext,
    window: Window,
}

fn open(events: &ActiveEventLoop) -> Result<Screen, Box<dyn Error>> {
    // [config] A config is a kind of picture that the driver can make. We take one with the fewest samples.
    let attributes =
        Window::default_attributes().with_title("Triangle").with_inner_size(PhysicalSize::new(600, 400));
    let builder = DisplayBuilder::new().with_window_attributes(Some(attributes));
    let (window, config) = builder.build(events, ConfigTemplateBuilder::new(), |configs| {
        configs.min_by_key(|config| config.num_samples()).expect("there is always one")
    })?;
    let (window, display) = (window.ok_or("no window was made")?, config.display());

    // [context] Ask for OpenGL ES 2. Where there is none, as on macOS, desktop GL takes the same shaders.
    let handle = window.window_handle()?.as_raw();
    let asking = |api| ContextAttributesBuilder::new().with_context_api(api).build(Some(handle));
    let (es, desktop) =
        (asking(ContextApi::Gles(Some(Version::new(2, 0)))), asking(ContextApi::OpenGl(None)));
    // SAFETY: the handle is a bare pointer to the window, which `Screen` keeps alive for longer than the context.
    let context = unsafe {
        display.create_context(&config, &es).or_else(|_| display.create_context(&config, &desktop))?
    };

    // [surface] The surface is the window's pixels. Making the context current sends this thread's GL calls to it.
    let pixels = window.build_surface_attributes(Default::default())?;
    // SAFETY: the window outlives the surface too.
    let surface = unsafe { display.create_window_surface(&config, &pixels)? };
    let context = context.make_current(&surface)?;

    // [functions] GL's functions live in the driver, so glow looks each one up by name.
    // SAFETY: the addresses come from the display whose context is current.
    let gl = unsafe { glow::Context::from_loader_function_cstr(|name| display.get_proc_address(name)) };
    triangle::set_up(&gl)?;
    Ok(Screen { gl, surface, context, window })
}

struct App(Option<Screen>);

impl ApplicationHandler for App {
    /// Some systems allow a window only once the loop is running. This is the moment.
    fn resumed(&mut self, events: &ActiveEventLoop) {
        self.0.get_or_insert_with(|| open(events).expect("cannot open a window"));
    }

    fn window_event(&mut self, events: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(Screen { gl, surface, context, window }) = &self.0 else { return };
        match event {
            WindowEvent::CloseRequested => events.exit(),
            WindowEvent::Resized(_) => {
                window.resize_surface(surface, context);
                window.request_redraw();
            }
            WindowEvent::RedrawRequested => {
                triangle::draw(gl, window.inner_size().into());
                surface.swap_buffers(context).expect("cannot show the picture");
                // To animate, call `window.request_redraw()` here.
            }
            _ => {}
        }
    }

    /// The context must go while the connection to the display is still open.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.0 = None;
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    Ok(EventLoop::new()?.run_app(&mut App(None))?)
}
