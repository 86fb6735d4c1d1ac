//! macOS: a desktop core context with no view.
//!
//! glutin's own ways to make one current, or not, wait for the main thread to update a view that ours lack.
//! A library user's main thread may itself be waiting, so `NSOpenGLContext` is asked directly.

use glutin::context::{AsRawContext, PossiblyCurrentContext, RawContext};
use glutin::display::{Display, DisplayApiPreference};
use glutin::error::Result;
use objc2::rc::autoreleasepool;
use objc2::runtime::AnyObject;
use objc2::{class, msg_send};
use raw_window_handle::{AppKitDisplayHandle, RawWindowHandle};

use crate::diagnostic::Text;

pub const ADVICE: Text = Text::new("OpenGL 4.1 is needed", "需要 OpenGL 4.1");

/// The system chooses the GPU.
pub struct Device;

pub fn devices() -> impl Iterator<Item = Device> {
    std::iter::once(Device)
}

pub fn open(_: &Device) -> Result<Display> {
    // SAFETY: AppKit's display handle holds no pointer.
    unsafe { Display::new(AppKitDisplayHandle::new().into(), DisplayApiPreference::Cgl) }
}

/// What a context is made current on: here, nothing.
pub struct Anchor;

impl Anchor {
    pub fn new() -> Result<Self> {
        Ok(Self)
    }

    pub fn window(&self) -> Option<RawWindowHandle> {
        None
    }

    pub fn make_current(&self, context: &PossiblyCurrentContext) -> Result<()> {
        let RawContext::Cgl(raw) = context.raw_context();
        // SAFETY: glutin's raw context is its live `NSOpenGLContext`, whose method takes and returns nothing.
        let () = autoreleasepool(|_| unsafe { msg_send![&*raw.cast::<AnyObject>(), makeCurrentContext] });
        Ok(())
    }

    pub fn release(&self, _: &PossiblyCurrentContext) {
        // SAFETY: the class method takes and returns nothing.
        let () = autoreleasepool(|_| unsafe { msg_send![class!(NSOpenGLContext), clearCurrentContext] });
    }
}
