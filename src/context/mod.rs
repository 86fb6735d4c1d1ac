//! GL contexts that need no window, through glutin.

#![allow(unsafe_code)]

mod at_exit;
// How each system reaches a GPU without showing a window.
#[cfg_attr(target_os = "macos", path = "cgl.rs")]
#[cfg_attr(windows, path = "wgl.rs")]
#[cfg_attr(not(any(target_os = "macos", windows)), path = "egl.rs")]
mod platform;
mod thread;

use std::cell::Cell;
use std::ptr;
use std::rc::Rc;
use std::sync::OnceLock;

use glow::HasContext;
use glutin::config::{Api, ConfigSurfaceTypes, ConfigTemplateBuilder};
use glutin::context::{ContextApi, ContextAttributesBuilder, PossiblyCurrentContext, Version};
use glutin::display::{Display, GetGlDisplay};
use glutin::error::ErrorKind;
use glutin::prelude::*;

use crate::diagnostic::{Error, Text, fill};
use at_exit::InUse;
use platform::Anchor;
pub use thread::{alongside, keep_to_this_thread, sparing_the_current, with_stack};

const NO_GL: Text = Text::new(
    "no OpenGL ES {version} driver could be started ({cause}); {advice}",
    "无法启动 OpenGL ES {version} 驱动（{cause}）；{advice}",
);

/// Set to `desktop` to skip OpenGL ES and use a core profile, as on macOS.
const DRIVER_VARIABLE: &str = "GLESSONS_DRIVER";

thread_local! {
    /// The one of ours that was last made current here, until it is dropped.
    static CURRENT: Cell<*const PossiblyCurrentContext> = const { Cell::new(ptr::null()) };
}

/// A context that draws only into framebuffer objects. It stays on the thread that made it.
pub struct Context {
    /// Shared with nothing: this gives it an address that stays put.
    context: Rc<PossiblyCurrentContext>,
    anchor: Anchor,
    _in_use: InUse,
}

impl Context {
    /// Starts OpenGL ES of this major version on the first device that has it, or else desktop GL.
    pub fn new(es_version: u8) -> Result<Self, Error> {
        thread::check();
        let in_use = InUse::begin();
        // Even a start that fails can change what is current.
        CURRENT.set(ptr::null());
        let es = (
            if es_version < 3 { Api::GLES2 } else { Api::GLES3 },
            ContextAttributesBuilder::new()
                .with_context_api(ContextApi::Gles(Some(Version::new(es_version, 0)))),
        );
        let desktop = (
            Api::OPENGL,
            // glutin picks the core profile. Naming it too would give WGL the attribute twice.
            ContextAttributesBuilder::new().with_context_api(ContextApi::OpenGl(Some(Version::new(4, 1)))),
        );
        let desktop_only = cfg!(target_os = "macos")
            || std::env::var_os(DRIVER_VARIABLE).is_some_and(|value| value == "desktop");
        let mut cause = None;
        for (api, attributes) in [es, desktop].into_iter().skip(desktop_only.into()) {
            for display in displays() {
                match display.and_then(|display| {
                    start(display, api, attributes.clone()).map_err(|error| error.to_string())
                }) {
                    Ok((context, anchor)) => {
                        let context = Rc::new(context);
                        CURRENT.set(Rc::as_ptr(&context));
                        at_exit::go_first();
                        return Ok(Self { context, anchor, _in_use: in_use });
                    }
                    Err(error) => _ = cause.get_or_insert(error),
                }
            }
        }
        let cause = cause.unwrap_or_else(|| "no EGL device".to_owned());
        Err(Error(fill!(NO_GL, version = es_version, cause = cause, advice = platform::ADVICE)))
    }

    /// Makes this the thread's context. It costs nothing when it already is.
    #[inline]
    pub fn make_current(&self) {
        if CURRENT.replace(Rc::as_ptr(&self.context)) != Rc::as_ptr(&self.context) {
            self.anchor.make_current(&self.context).expect("a context that was current once can be again");
        }
    }

    /// Asks the system, since a library user may have made her own current behind our back.
    fn one_is_current() -> bool {
        // SAFETY: a context never leaves its thread, and clears the pointer when it is dropped.
        unsafe { CURRENT.get().as_ref() }.is_some_and(|context| context.is_current())
    }

    /// Loads the context's functions.
    pub fn load(&self) -> glow::Context {
        self.make_current();
        let display = self.context.display();
        // SAFETY: the context is current, and the loader is its display's own.
        unsafe { glow::Context::from_loader_function_cstr(|name| display.get_proc_address(name)) }
    }
}

impl Drop for Context {
    fn drop(&mut self) {
        // EGL frees a context only once it is no longer current.
        if CURRENT.get() == Rc::as_ptr(&self.context) {
            CURRENT.set(ptr::null());
            if self.context.is_current() {
                self.anchor.release(&self.context);
            }
        }
    }
}

/// Each device's display, opened when first reached and kept, since opening one is slow.
fn displays() -> impl Iterator<Item = Result<&'static Display, String>> {
    type Opened = OnceLock<Result<Display, String>>;
    static DEVICES: OnceLock<Vec<(platform::Device, Opened)>> = OnceLock::new();
    let devices = DEVICES.get_or_init(|| platform::devices().map(|device| (device, Opened::new())).collect());
    devices.iter().map(|(device, opened)| {
        let display = opened.get_or_init(|| {
            at_exit::go_first();
            platform::open(device).inspect(|_| at_exit::go_first()).map_err(|error| error.to_string())
        });
        display.as_ref().map_err(String::clone)
    })
}

fn start(
    display: &Display,
    api: Api,
    attributes: ContextAttributesBuilder,
) -> glutin::error::Result<(PossiblyCurrentContext, Anchor)> {
    let anchor = Anchor::new()?;
    let template = ConfigTemplateBuilder::new().with_api(api);
    let template = match anchor.window() {
        Some(window) => template.compatible_with_native_window(window),
        None => template.with_surface_type(ConfigSurfaceTypes::empty()),
    };
    // SAFETY: the only native window is the anchor's, which outlives the context.
    let context = unsafe {
        let config = display.find_configs(template.build())?.next().ok_or(ErrorKind::BadConfig)?;
        display.create_context(&config, &attributes.build(anchor.window()))?.treat_as_possibly_current()
    };
    anchor.make_current(&context)?;
    if cfg!(any(windows, target_os = "macos")) && is_too_old(display) {
        anchor.release(&context);
        return Err(ErrorKind::NotSupported("the driver's OpenGL is too old").into());
    }
    Ok((context, anchor))
}

/// Where the version asked for is lacking, glutin's WGL and CGL hand over an older one, such as Windows's 1.1.
fn is_too_old(display: &Display) -> bool {
    // SAFETY: the caller has made a context of this display current.
    let gl = unsafe { glow::Context::from_loader_function_cstr(|name| display.get_proc_address(name)) };
    let version = gl.version();
    !version.is_embedded && (version.major, version.minor) < (4, 1)
}
