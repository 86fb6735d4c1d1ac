//! A window that only shows a picture. It has no GL context: on a software driver, drawing the picture a
//! second time would cost as much as the shader.

use std::num::NonZeroU32;
use std::rc::Rc;

use softbuffer::{Context, SoftBufferError, Surface};
use winit::event_loop::ActiveEventLoop;
use winit::window::{Window, WindowAttributes};

use super::no_window;
use crate::diagnostic::Error;
use crate::picture::Picture;

pub struct PlainWindow {
    surface: Surface<Rc<Window>, Rc<Window>>,
    pub window: Rc<Window>,
}

impl PlainWindow {
    pub fn open(events: &ActiveEventLoop, attributes: WindowAttributes) -> Result<Self, Error> {
        let window = Rc::new(events.create_window(attributes).map_err(no_window)?);
        let surface = Context::new(window.clone()).and_then(|context| Surface::new(&context, window.clone()));
        Ok(Self { surface: surface.map_err(no_window)?, window })
    }

    /// Stretched to fill the window. Alpha is left out, as in a saved picture.
    pub fn show(&mut self, picture: Option<&Picture>) -> Result<(), SoftBufferError> {
        let size = self.window.inner_size();
        let Some((width, height)) = NonZeroU32::new(size.width).zip(NonZeroU32::new(size.height)) else {
            return Ok(());
        };
        self.surface.resize(width, height)?;
        let mut buffer = self.surface.buffer_mut()?;
        match picture {
            Some(picture) => stretch(picture, &mut buffer, size.width as usize),
            None => buffer.fill(0),
        }
        self.window.pre_present_notify();
        buffer.present()
    }
}

fn stretch(picture: &Picture, buffer: &mut [u32], width: usize) {
    let (rows, height): (Vec<_>, _) = (picture.rows_from_top().collect(), buffer.len() / width);
    let pack = |pixel: [u8; 4]| {
        let bits = u32::from_le_bytes(pixel);
        (bits & 0xff) << 16 | bits & 0xff00 | bits >> 16 & 0xff
    };
    for (y, line) in buffer.chunks_mut(width).enumerate() {
        let row = rows[y * rows.len() / height];
        if row.len() == width {
            line.iter_mut().zip(row).for_each(|(shown, pixel)| *shown = pack(*pixel));
        } else {
            line.iter_mut().enumerate().for_each(|(x, shown)| *shown = pack(row[x * row.len() / width]));
        }
    }
}
