//! Linux and the BSDs: an EGL device, with no display and no surface.

pub use glutin::api::egl::device::Device;
use glutin::api::egl::display::Display as EglDisplay;
use glutin::context::PossiblyCurrentContext;
use glutin::display::Display;
use glutin::error::Result;
use glutin::prelude::*;
use raw_window_handle::RawWindowHandle;

use crate::diagnostic::Text;

pub const ADVICE: Text = Text::new(
    "install Mesa: `apt install libegl1 libegl-mesa0 libgl1-mesa-dri` on Debian or Ubuntu, \
     `dnf install mesa-libEGL mesa-dri-drivers` on Fedora, `pacman -S mesa` on Arch",
    "请安装 Mesa：Debian 或 Ubuntu 用 `apt install libegl1 libegl-mesa0 libgl1-mesa-dri`，\
     Fedora 用 `dnf install mesa-libEGL mesa-dri-drivers`，Arch 用 `pacman -S mesa`",
);

/// GPUs first, then the software renderer.
pub fn devices() -> impl Iterator<Item = Device> {
    let mut devices: Vec<Device> = Device::query_devices().into_iter().flatten().collect();
    devices.sort_by_key(|device| device.extensions().contains("EGL_MESA_device_software"));
    devices.into_iter()
}

pub fn open(device: &Device) -> Result<Display> {
    // SAFETY: no native display is passed.
    unsafe { EglDisplay::with_device(device, None).map(Display::Egl) }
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
        // Without the window, EGL is glutin's only backend.
        #[allow(irrefutable_let_patterns)]
        let PossiblyCurrentContext::Egl(context) = context else { unreachable!("the display is EGL's") };
        context.make_current_surfaceless()
    }

    pub fn release(&self, context: &PossiblyCurrentContext) {
        let _ = context.make_not_current_in_place();
    }
}
