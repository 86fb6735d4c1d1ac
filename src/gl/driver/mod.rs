//! Carries checked commands to the real driver.
//!
//! Every `unsafe` block here rests on two things: the context is current, and `rules::check` has passed
//! the command against a `State` that mirrors that context.

#![allow(unsafe_code)]

mod canvas;
mod execute;
mod programs;
mod queries;
mod ranges;

use std::num::NonZeroU32;
use std::sync::Arc;

use glow::HasContext;
use rustc_hash::FxHashMap;

use super::{Api, Canvas, Limits, Object, UniformLocation};
use crate::context::Context;
use crate::diagnostic::Error;
use canvas::Surface;
pub use queries::DriverInfo;

pub struct Driver {
    // Declared before the context, which must outlive it.
    glow: Arc<glow::Context>,
    /// `None` when the context is the caller's, who then keeps it current.
    context: Option<Context>,
    surface: Surface,
    names: FxHashMap<Object, NonZeroU32>,
    locations: FxHashMap<UniformLocation, glow::UniformLocation>,
    /// Stands in for ES's default vertex array, which a core profile lacks.
    default_vertex_array: Option<glow::VertexArray>,
}

impl Driver {
    pub fn headless(canvas: Canvas, es_version: u8) -> Result<Self, Error> {
        let context = Context::new(es_version)?;
        let mut driver = Self::new(Arc::new(context.load()), Some(context), canvas.api);
        Canvas::check_size(canvas.width, canvas.height, driver.limits().image_side)?;
        driver.surface = driver.create_surface(canvas)?;
        Ok(driver)
    }

    /// # Safety
    /// The context must be current whenever the driver is used.
    pub unsafe fn borrowed(glow: Arc<glow::Context>, api: Api) -> Self {
        Self::new(glow, None, api)
    }

    fn new(glow: Arc<glow::Context>, context: Option<Context>, api: Api) -> Self {
        let mut default_vertex_array = None;
        // SAFETY: both callers have the context current.
        unsafe {
            if !glow.version().is_embedded {
                default_vertex_array = glow.create_vertex_array().ok();
                glow.bind_vertex_array(default_vertex_array);
                glow.enable(glow::PROGRAM_POINT_SIZE);
                glow.enable(glow::TEXTURE_CUBE_MAP_SEAMLESS);
            } else if api == Api::Gles3 {
                // WebGL2 cannot turn this off.
                glow.enable(glow::PRIMITIVE_RESTART_FIXED_INDEX);
            }
        }
        let (surface, names, locations) = Default::default();
        Self { glow, context, surface, names, locations, default_vertex_array }
    }

    #[inline]
    fn gl(&self) -> &glow::Context {
        if let Some(context) = &self.context {
            context.make_current();
        }
        &self.glow
    }

    pub fn supports(&self, extension: &str) -> bool {
        self.glow.supported_extensions().contains(extension)
    }

    pub fn is_desktop(&self) -> bool {
        !self.glow.version().is_embedded
    }

    pub fn has_es3(&self) -> bool {
        self.glow.version().major >= 3
    }

    pub fn limits(&self) -> Limits {
        let sides = [glow::MAX_TEXTURE_SIZE, glow::MAX_CUBE_MAP_TEXTURE_SIZE, glow::MAX_RENDERBUFFER_SIZE];
        let alignment = if self.has_es3() { self.integer(glow::UNIFORM_BUFFER_OFFSET_ALIGNMENT) } else { 0 };
        Limits {
            attributes: (self.integer(glow::MAX_VERTEX_ATTRIBS) as u32).min(Limits::MAX_ATTRIBUTES as u32),
            image_side: sides.iter().map(|side| self.integer(*side) as u32).fold(Canvas::MAX_SIDE, u32::min),
            uniform_buffer_alignment: (alignment as u32).max(Limits::MIN_UNIFORM_BUFFER_ALIGNMENT),
        }
    }

    /// The driver's own handle for an object that exists, such as `self.native(buffer, glow::NativeBuffer)`.
    #[inline]
    fn native<T>(&self, handle: impl Into<Object>, wrap: fn(NonZeroU32) -> T) -> T {
        wrap(self.names[&handle.into()])
    }

    #[inline]
    fn optional<T>(&self, handle: Option<impl Into<Object>>, wrap: fn(NonZeroU32) -> T) -> Option<T> {
        handle.map(|handle| self.native(handle, wrap))
    }
}
