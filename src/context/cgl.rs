//! macOS: a desktop core context with no view.

use glutin::context::PossiblyCurrentContext;
use glutin::display::{Display, DisplayApiPreference};
use glutin::error::Result;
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

    pub fn make_current(&self, PossiblyCurrentContext::Cgl(context): &PossiblyCurrentContext) -> Result<()> {
        context.make_current_surfaceless()
    }
}
