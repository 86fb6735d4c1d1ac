//! A window with a GL context that is current for as long as it lives.

#![allow(unsafe_code)]

use std::num::NonZeroU32;
use std::sync::Arc;

use glutin::config::{ColorBufferType, Config, ConfigTemplateBuilder};
use glutin::context::{ContextApi, ContextAttributesBuilder, PossiblyCurrentContext, Version};
use glutin::display::GetGlDisplay;
use glutin::prelude::*;
use glutin::surface::{Surface, SwapInterval, WindowSurface};
use glutin_winit::{ApiPreference, DisplayBuilder, GlWindow};
use raw_window_handle::HasWindowHandle;
use winit::event_loop::ActiveEventLoop;
use winit::window::{Window, WindowAttributes};

use super::no_window;
use crate::diagnostic::Error;

/// The fields are dropped in this order, each before what it needs.
pub struct Screen {
    pub gl: Arc<glow::Context>,
    surface: Surface<WindowSurface>,
    context: PossiblyCurrentContext,
    pub window: Window,
}

impl Screen {
    pub fn open(events: &ActiveEventLoop, attributes: WindowAttributes) -> Result<Self, Error> {
        Self::try_open(events, attributes).map_err(no_window)
    }

    fn try_open(
        events: &ActiveEventLoop,
        attributes: WindowAttributes,
    ) -> Result<Self, Box<dyn std::error::Error>> {
        let builder = DisplayBuilder::new().with_preference(ApiPreference::PreferEgl);
        let template =
            ConfigTemplateBuilder::new().with_alpha_size(0).with_depth_size(0).with_stencil_size(0);
        let (window, config) =
            builder.with_window_attributes(Some(attributes)).build(events, template, |configs| {
                configs.min_by_key(extras).expect("glutin reports an error when there are none")
            })?;
        let window = window.expect("its attributes were given");
        let (display, handle) = (config.display(), window.window_handle()?.as_raw());
        let asking = |api| ContextAttributesBuilder::new().with_context_api(api).build(Some(handle));
        // SAFETY: the window outlives its surface and context, and the loader is the context's own.
        unsafe {
            let context = display
                .create_context(&config, &asking(ContextApi::Gles(Some(Version::new(2, 0)))))
                .or_else(|_| display.create_context(&config, &asking(ContextApi::OpenGl(None))))?;
            let surface =
                display.create_window_surface(&config, &window.build_surface_attributes(<_>::default())?)?;
            let context = context.make_current(&surface)?;
            // Frames are paced by a timer too, so a display that refuses this does no harm.
            let _ = surface.set_swap_interval(&context, SwapInterval::Wait(NonZeroU32::MIN));
            let gl = glow::Context::from_loader_function_cstr(|name| display.get_proc_address(name));
            Ok(Self { gl: Arc::new(gl), surface, context, window })
        }
    }

    /// Call it when the window's size has changed.
    pub fn fit_surface(&self) {
        self.window.resize_surface(&self.surface, &self.context);
    }

    pub fn present(&self) {
        self.window.pre_present_notify();
        // A frame that is lost, as while the window closes, is not worth ending for.
        let _ = self.surface.swap_buffers(&self.context);
    }
}

/// What a config has beyond eight bits of each colour. The least is best.
fn extras(config: &Config) -> (bool, u8, u8, u8) {
    let is_plain =
        config.color_buffer_type() == Some(ColorBufferType::Rgb { r_size: 8, g_size: 8, b_size: 8 });
    (!is_plain, config.num_samples(), config.alpha_size(), config.depth_size())
}
