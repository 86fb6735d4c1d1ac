//! The window to learn in: the picture with its text, code and calls.

mod keys;
mod layout;
mod panels;
mod saving;
mod text;
mod workspace;

use std::time::{Duration, Instant};

use winit::event::WindowEvent;
use winit::event_loop::ActiveEventLoop;

use super::controls::Controls;
use super::platform::{Next, PictureTexture, View};
use super::player::Opening;
use crate::diagnostic::Error;
use layout::Layout;
use workspace::Workspace;

/// Typed text waits this long for its picture, so that one paint shows both. Without a GPU, a paint meanwhile
/// would take the cores that the picture needs.
const PATIENCE: Duration = Duration::from_millis(25);

pub struct Workbench {
    workspace: Workspace,
    layout: Layout,
    texture: PictureTexture,
    controls: Controls,
}

impl View for Workbench {
    type Opening = Opening;

    fn open(events: &ActiveEventLoop, opening: Opening) -> Result<Self, Error> {
        let mut workspace = Workspace::new(opening);
        let mut controls = Controls::open(events, workspace.work.title(&workspace.name))?;
        workspace.player.set_refresh_period(super::platform::refresh_period(&controls.screen.window));
        let texture = PictureTexture::new(&controls.screen, glow::LINEAR)?;
        let layout = Layout::new(controls.register(&texture), &workspace);
        Ok(Self { workspace, layout, texture, controls })
    }

    fn event(&mut self, event: WindowEvent) -> Result<(), Error> {
        if self.controls.take(&event) {
            self.controls.lay_out(|ui| self.layout.show(ui, &mut self.workspace));
            // What was just typed is sent to be drawn at once.
            self.take_news()?;
        }
        match event {
            WindowEvent::RedrawRequested => {
                let awaited = self.workspace.player.editing_since().map(|since| since + PATIENCE);
                match awaited.filter(|due| *due > Instant::now()) {
                    Some(due) => self.controls.paint_later(due),
                    None => self.controls.paint(self.workspace.work.title(&self.workspace.name)),
                }
            }
            WindowEvent::CloseRequested => self.workspace.work.close(),
            _ => {}
        }
        Ok(())
    }

    fn update(&mut self) -> Result<Next, Error> {
        let due = self.take_news()?.into_iter().chain(self.controls.schedule()).min();
        Ok(if self.workspace.work.is_closed { Next::Quit } else { Next::Wait(due) })
    }
}

impl Workbench {
    /// Returns when the player next wants updating.
    fn take_news(&mut self) -> Result<Option<Instant>, Error> {
        let (changes, due) = self.workspace.player.update()?;
        if changes.files {
            self.workspace.sync();
        }
        if let Some(picture) = self.workspace.player.shown.visible().filter(|_| changes.picture) {
            self.texture.upload(&self.controls.screen, picture);
        }
        if self.layout.update(&self.workspace, changes, self.controls.context())
            || changes != Default::default()
        {
            self.controls.screen.window.request_redraw();
        }
        Ok(due)
    }
}
