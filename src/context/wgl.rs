//! Windows: WGL, which needs a window for every context, though it is never shown.

use std::cell::OnceCell;
use std::num::{NonZeroIsize, NonZeroU32};
use std::ptr::null;

use glutin::config::GetGlConfig;
use glutin::context::PossiblyCurrentContext;
use glutin::display::{Display, DisplayApiPreference, GetGlDisplay};
use glutin::error::{ErrorKind, Result};
use glutin::prelude::*;
use glutin::surface::{Surface, SurfaceAttributesBuilder, WindowSurface};
use raw_window_handle::{RawWindowHandle, Win32WindowHandle, WindowsDisplayHandle};
use windows_sys::Win32::System::LibraryLoader::GetModuleHandleW;
use windows_sys::Win32::UI::WindowsAndMessaging::{
    CS_OWNDC, CreateWindowExW, DefWindowProcW, DestroyWindow, RegisterClassW, WNDCLASSW, WS_CLIPCHILDREN,
    WS_CLIPSIBLINGS, WS_POPUP,
};

use crate::diagnostic::Text;

pub const ADVICE: Text =
    Text::new("update the graphics driver; OpenGL 4.1 is needed", "请更新显卡驱动，需要 OpenGL 4.1");

/// The system chooses the GPU.
pub struct Device;

pub fn devices() -> impl Iterator<Item = Device> {
    std::iter::once(Device)
}

pub fn open(_: &Device) -> Result<Display> {
    let anchor = Anchor::new()?;
    // SAFETY: the window is alive during the call, which uses it only to load extensions.
    unsafe { Display::new(WindowsDisplayHandle::new().into(), DisplayApiPreference::Wgl(anchor.window())) }
}

/// What a context is made current on: a hidden window.
pub struct Anchor {
    handle: Win32WindowHandle,
    surface: OnceCell<Surface<WindowSurface>>,
}

impl Anchor {
    pub fn new() -> Result<Self> {
        let class = windows_sys::w!("glessons anchor");
        // `SetPixelFormat` asks for these styles, and a class that does not share its parent's device context.
        let style = WS_POPUP | WS_CLIPCHILDREN | WS_CLIPSIBLINGS;
        // SAFETY: the class's name is static, and its other fields and the other pointers may be null.
        let (instance, window) = unsafe {
            let instance = GetModuleHandleW(null());
            // This fails, harmlessly, from the second time on.
            RegisterClassW(&WNDCLASSW {
                style: CS_OWNDC,
                lpfnWndProc: Some(DefWindowProcW),
                hInstance: instance,
                lpszClassName: class,
                ..std::mem::zeroed()
            });
            (instance, CreateWindowExW(0, class, null(), style, 0, 0, 1, 1, 0, 0, instance, null()))
        };
        let mut handle = Win32WindowHandle::new(NonZeroIsize::new(window).ok_or(ErrorKind::BadNativeWindow)?);
        handle.hinstance = NonZeroIsize::new(instance);
        Ok(Self { handle, surface: OnceCell::new() })
    }

    pub fn window(&self) -> Option<RawWindowHandle> {
        Some(self.handle.into())
    }

    pub fn make_current(&self, context: &PossiblyCurrentContext) -> Result<()> {
        if let Some(surface) = self.surface.get() {
            return context.make_current(surface);
        }
        let attributes = SurfaceAttributesBuilder::<WindowSurface>::new();
        let attributes = attributes.build(self.handle.into(), NonZeroU32::MIN, NonZeroU32::MIN);
        // SAFETY: the window outlives the surface.
        let surface = unsafe { context.display().create_window_surface(&context.config(), &attributes)? };
        context.make_current(self.surface.get_or_init(|| surface))
    }

    pub fn release(&self, context: &PossiblyCurrentContext) {
        let _ = context.make_not_current_in_place();
    }
}

impl Drop for Anchor {
    fn drop(&mut self) {
        self.surface.take();
        // SAFETY: the window is ours, and was made on this thread.
        unsafe { DestroyWindow(self.handle.hwnd.get()) };
    }
}
