//! GL contexts that need no window, through glutin.

#![allow(unsafe_code)]

// How each system reaches a GPU without showing a window.
#[cfg_attr(target_os = "macos", path = "cgl.rs")]
#[cfg_attr(windows, path = "wgl.rs")]
#[cfg_attr(not(any(target_os = "macos", windows)), path = "egl.rs")]
mod platform;

use std::cell::Cell;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering};

use glutin::config::{Api, ConfigSurfaceTypes, ConfigTemplateBuilder};
use glutin::context::{ContextApi, ContextAttributesBuilder, GlProfile, PossiblyCurrentContext, Version};
use glutin::display::{Display, GetGlDisplay};
use glutin::error::ErrorKind;
use glutin::prelude::*;

use crate::diagnostic::{Error, Text, fill};
use platform::Anchor;

const NO_GL: Text = Text::new(
    "no OpenGL ES {version} driver could be started ({cause}); {advice}",
    "无法启动 OpenGL ES {version} 驱动（{cause}）；{advice}",
);

/// Set to `desktop` to skip OpenGL ES and use a core profile, as on macOS.
const DRIVER_VARIABLE: &str = "GLESSONS_DRIVER";

thread_local! {
    static CURRENT: Cell<u64> = const { Cell::new(0) };
}

/// A context that draws only into framebuffer objects. It stays on the thread that made it.
pub struct Context {
    context: PossiblyCurrentContext,
    anchor: Anchor,
    id: u64,
}

impl Context {
    /// Starts OpenGL ES of this major version on the first device that has it, or else desktop GL.
    pub fn new(es_version: u8) -> Result<Self, Error> {
        static NEXT_ID: AtomicU64 = AtomicU64::new(1);
        let es = (
            if es_version < 3 { Api::GLES2 } else { Api::GLES3 },
            ContextAttributesBuilder::new()
                .with_context_api(ContextApi::Gles(Some(Version::new(es_version, 0)))),
        );
        let desktop = (
            Api::OPENGL,
            ContextAttributesBuilder::new()
                .with_context_api(ContextApi::OpenGl(Some(Version::new(4, 1))))
                .with_profile(GlProfile::Core),
        );
        let desktop_only = std::env::var_os(DRIVER_VARIABLE).is_some_and(|value| value == "desktop");
        let mut cause = None;
        for (api, attributes) in [es, desktop].into_iter().skip(desktop_only.into()) {
            for display in displays() {
                match display.and_then(|display| {
                    start(display, api, attributes.clone()).map_err(|error| error.to_string())
                }) {
                    Ok((context, anchor)) => {
                        let id = NEXT_ID.fetch_add(1, Ordering::Relaxed);
                        CURRENT.set(id);
                        return Ok(Self { context, anchor, id });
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
        if CURRENT.replace(self.id) != self.id {
            self.anchor.make_current(&self.context).expect("a context that was current once can be again");
        }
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
        if CURRENT.get() == self.id {
            CURRENT.set(0);
            let _ = self.context.make_not_current_in_place();
        }
    }
}

/// Each device's display, opened when first reached and kept, since opening one is slow.
fn displays() -> impl Iterator<Item = Result<&'static Display, String>> {
    type Opened = OnceLock<Result<Display, String>>;
    static DEVICES: OnceLock<Vec<(platform::Device, Opened)>> = OnceLock::new();
    let devices = DEVICES.get_or_init(|| platform::devices().map(|device| (device, Opened::new())).collect());
    devices.iter().map(|(device, opened)| {
        let display = opened.get_or_init(|| platform::open(device).map_err(|error| error.to_string()));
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
    Ok((context, anchor))
}
