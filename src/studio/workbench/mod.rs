//! The window to learn in: the picture with its text, code and calls.

mod desk;
mod keys;
mod layout;
mod panels;
mod saving;
mod text;

use std::time::Instant;

use winit::event::WindowEvent;
use winit::event_loop::ActiveEventLoop;

use super::controls::Controls;
use super::platform::{Next, PictureTexture, View};
use super::player::Opening;
use crate::diagnostic::Error;
use desk::Desk;
use layout::Layout;

pub struct Workbench {
    desk: Desk,
    layout: Layout,
    texture: PictureTexture,
    controls: Controls,
}

impl View for Workbench {
    type Opening = Opening;

    fn open(events: &ActiveEventLoop, opening: Opening) -> Result<Self, Error> {
        let mut desk = Desk::new(opening);
        let mut controls = Controls::open(events, desk.work.title(&desk.name))?;
        desk.player.set_refresh_period(controls.screen.refresh_period());
        let texture = PictureTexture::new(&controls.screen, glow::LINEAR)?;
        let layout = Layout::new(controls.register(&texture), &desk);
        Ok(Self { desk, layout, texture, controls })
    }

    fn event(&mut self, event: WindowEvent) -> Result<(), Error> {
        if self.controls.take(&event) {
            self.controls.lay_out(|ui| self.layout.show(ui, &mut self.desk));
            // What was just typed is compiled while the controls are painted.
            self.take_news()?;
        }
        match event {
            WindowEvent::RedrawRequested => self.controls.paint(self.desk.work.title(&self.desk.name)),
            WindowEvent::CloseRequested => self.desk.work.close(),
            _ => {}
        }
        Ok(())
    }

    fn update(&mut self) -> Result<Next, Error> {
        let due = self.take_news()?.into_iter().chain(self.controls.schedule()).min();
        Ok(if self.desk.work.is_closed { Next::Quit } else { Next::Wait(due) })
    }
}

impl Workbench {
    /// Returns when the player next wants updating.
    fn take_news(&mut self) -> Result<Option<Instant>, Error> {
        let (changes, due) = self.desk.player.update()?;
        if changes.files {
            self.desk.sync();
        }
        if let Some(picture) = self.desk.player.shown.visible().filter(|_| changes.picture) {
            self.texture.upload(&self.controls.screen, picture);
        }
        if self.layout.update(&self.desk, changes, self.controls.context()) || changes != Default::default() {
            self.controls.screen.window.request_redraw();
        }
        Ok(due)
    }
}
