//! How each system reaches a GPU without a window.

use glutin::context::PossiblyCurrentContext;
pub use system::{ADVICE, Device, devices, open};

pub fn make_current(context: &PossiblyCurrentContext) -> glutin::error::Result<()> {
    match context {
        #[cfg(not(target_os = "macos"))]
        PossiblyCurrentContext::Egl(context) => context.make_current_surfaceless(),
        #[cfg(target_os = "macos")]
        PossiblyCurrentContext::Cgl(context) => context.make_current_surfaceless(),
        #[cfg(not(target_os = "macos"))]
        _ => Err(glutin::error::ErrorKind::NotSupported("a context with no surface").into()),
    }
}

#[cfg(not(target_os = "macos"))]
mod system {
    pub use glutin::api::egl::device::Device;
    use glutin::api::egl::display::Display as EglDisplay;
    use glutin::display::Display;

    use crate::diagnostic::Text;

    #[cfg(not(windows))]
    pub const ADVICE: Text = Text::new(
        "install Mesa: `apt install libegl1 libegl-mesa0 libgl1-mesa-dri` on Debian or Ubuntu, \
         `dnf install mesa-libEGL mesa-dri-drivers` on Fedora, `pacman -S mesa` on Arch",
        "请安装 Mesa：Debian 或 Ubuntu 用 `apt install libegl1 libegl-mesa0 libgl1-mesa-dri`，\
         Fedora 用 `dnf install mesa-libEGL mesa-dri-drivers`，Arch 用 `pacman -S mesa`",
    );
    #[cfg(windows)]
    pub const ADVICE: Text = Text::new("update the graphics driver", "请更新显卡驱动");

    /// GPUs first, then the software renderer.
    pub fn devices() -> impl Iterator<Item = Device> {
        let mut devices: Vec<Device> = Device::query_devices().into_iter().flatten().collect();
        devices.sort_by_key(|device| device.extensions().contains("EGL_MESA_device_software"));
        devices.into_iter()
    }

    pub fn open(device: &Device) -> glutin::error::Result<Display> {
        // SAFETY: no native display is passed.
        unsafe { EglDisplay::with_device(device, None).map(Display::Egl) }
    }
}

#[cfg(target_os = "macos")]
mod system {
    use glutin::display::{Display, DisplayApiPreference};
    pub use raw_window_handle::RawDisplayHandle as Device;

    use crate::diagnostic::Text;

    pub const ADVICE: Text = Text::new("OpenGL 4.1 is needed", "需要 OpenGL 4.1");

    pub fn devices() -> impl Iterator<Item = Device> {
        std::iter::once(raw_window_handle::AppKitDisplayHandle::new().into())
    }

    pub fn open(device: &Device) -> glutin::error::Result<Display> {
        // SAFETY: AppKit's display handle holds no pointer.
        unsafe { Display::new(*device, DisplayApiPreference::Cgl) }
    }
}
