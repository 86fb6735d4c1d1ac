//! Carries checked commands to the real driver.
//!
//! Every `unsafe` block here rests on two things: the context is current, and the rules have passed the
//! command against a `State` that mirrors that context. The driver is never given a pixel buffer, a setting
//! of `pixelStorei` or a range that a draw does not read: it gets tight rows, measured here.

#![allow(unsafe_code)]

mod buffers;
mod canvas;
mod cover;
mod draws;
mod execute;
mod framebuffers;
mod objects;
mod programs;
mod queries;
mod reading;
mod textures;
mod uniforms;

use std::cell::{Cell, OnceCell};
use std::num::NonZeroU32;
use std::sync::Arc;

use glow::HasContext;
use rustc_hash::{FxHashMap, FxHashSet};

use super::features::{ANISOTROPY, EXTENSIONS, Extension, ON_ES2};
use super::state::BufferRange;
use super::{Api, Canvas, Limits, Object, State, Texture, UniformLocation};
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
    /// The canvas's samples, where a shader of ours resolves them.
    samples: Cell<Option<glow::Texture>>,
    /// For each kind of [`cover::Cover`], once it has been needed.
    covers: [OnceCell<Option<(glow::Program, glow::VertexArray)>>; 2],
    names: FxHashMap<Object, NonZeroU32>,
    locations: FxHashMap<UniformLocation, glow::UniformLocation>,
    /// Deleted shaders and programs, which the driver keeps until the mirror lets them go.
    deleted: Vec<Object>,
    /// What is bound at each uniform buffer binding point.
    ranges: FxHashMap<u32, BufferRange>,
    /// The units and targets whose textures the coming draws must read as black.
    hidden: Vec<(usize, u32)>,
    swizzled: FxHashSet<Texture>,
    /// Stands in for ES's default vertex array, which a core profile lacks.
    default_vertex_array: Option<glow::VertexArray>,
}

/// The driver had no memory for an object or its data.
pub struct OutOfMemory;

impl Driver {
    pub fn headless(es_version: u8) -> Result<Self, Error> {
        let context = Context::new(es_version)?;
        Ok(Self::new(Arc::new(context.load()), Some(context)))
    }

    /// # Safety
    /// The context must be current whenever the driver is used.
    pub unsafe fn borrowed(glow: Arc<glow::Context>) -> Self {
        Self::new(glow, None)
    }

    fn new(glow: Arc<glow::Context>, context: Option<Context>) -> Self {
        let (surface, samples, covers, names, locations, deleted, ranges, hidden, swizzled) =
            Default::default();
        Self {
            glow,
            context,
            surface,
            samples,
            covers,
            names,
            locations,
            deleted,
            ranges,
            hidden,
            swizzled,
            default_vertex_array: None,
        }
    }

    /// Makes a fresh context behave as a browser's does.
    pub fn start(&mut self, state: &State) {
        let gl = &*self.glow;
        // SAFETY: the context has just been made current.
        unsafe {
            gl.pixel_store_i32(glow::PACK_ALIGNMENT, 1);
            gl.pixel_store_i32(glow::UNPACK_ALIGNMENT, 1);
            if self.is_desktop() {
                self.default_vertex_array = gl.create_vertex_array().ok();
                gl.bind_vertex_array(self.default_vertex_array);
                gl.enable(glow::PROGRAM_POINT_SIZE);
                gl.enable(glow::TEXTURE_CUBE_MAP_SEAMLESS);
            } else if state.canvas.api == Api::Gles3 {
                // WebGL2 cannot turn this off.
                gl.enable(glow::PRIMITIVE_RESTART_FIXED_INDEX);
            }
        }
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

    #[inline]
    pub fn is_desktop(&self) -> bool {
        !self.glow.version().is_embedded
    }

    pub fn has_es3(&self) -> bool {
        self.glow.version().major >= 3
    }

    /// `browser` holds a page's own limits.
    pub fn limits(&self, browser: &[(u32, i64)], is_script: bool) -> Limits {
        let own = |name| match name {
            _ if self.has_es3() || super::constants::LIMITS.needs(name) & super::features::WEBGL1 != 0 => {
                self.integer(name).max(0) as u32
            }
            _ => u32::from(name == glow::MAX_DRAW_BUFFERS),
        };
        let is_supplied = |extension: &&Extension| match extension.driver_needs {
            _ if !self.has_es3() => {
                extension.feature & ON_ES2 != 0 && self.supports(&format!("GL_{}", extension.name))
            }
            Some(needed) => self.supports(needed) || (self.is_desktop() && extension.feature != ANISOTROPY),
            None => true,
        };
        let extensions =
            EXTENSIONS.iter().filter(is_supplied).fold(0, |all, extension| all | extension.feature);
        Limits { extensions, is_script, ..Limits::new(browser, own) }
    }

    /// Gives a context of our own its canvas.
    pub fn open_canvas(&mut self, canvas: Canvas, limits: Limits) -> Result<(), Error> {
        Canvas::check_size(canvas.width, canvas.height, limits.renderbuffer_side)?;
        self.create_surface(&State::new(canvas, limits))
    }

    /// The driver's own handle, such as `self.native(buffer, glow::NativeBuffer)`, for an object that exists.
    #[inline]
    fn native<T>(&self, handle: impl Into<Object>, wrap: fn(NonZeroU32) -> T) -> T {
        wrap(self.names[&handle.into()])
    }

    /// `None` also for a deleted object that a holder keeps alive.
    #[inline]
    fn optional<T>(&self, handle: Option<impl Into<Object>>, wrap: fn(NonZeroU32) -> T) -> Option<T> {
        self.names.get(&handle?.into()).copied().map(wrap)
    }

    /// Forgets the driver's errors, and gives them.
    fn errors(&self) -> Vec<u32> {
        // SAFETY: it only reads state.
        let errors = std::iter::repeat_with(|| unsafe { self.gl().get_error() });
        errors.take(8).take_while(|error| *error != glow::NO_ERROR).collect()
    }

    /// Call it after asking for memory.
    fn had_memory(&self) -> Result<(), OutOfMemory> {
        if self.errors().contains(&glow::OUT_OF_MEMORY) { Err(OutOfMemory) } else { Ok(()) }
    }
}
