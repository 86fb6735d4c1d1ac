//! The window of `glessons practice`. It shows what the coach says of the file that was last saved.

mod page;

use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use winit::event::WindowEvent;
use winit::event_loop::ActiveEventLoop;

use super::controls::Controls;
use super::platform::{Next, View, Waker};
use super::steps::window_title;
use crate::diagnostic::{Error, Lang};
use crate::practice::{self, Coach, Folder};
use page::Page;

pub struct Opening {
    coach: Coach,
    views: Receiver<Result<practice::View, Error>>,
    lang: Lang,
}

impl Opening {
    pub fn start(folder: Folder, timeout: Duration, lang: Lang, waker: Waker) -> Self {
        let (sender, views) = mpsc::channel();
        let coach =
            Coach::start(folder, timeout, move |view| sender.send(view).map_or((), |()| waker.wake()));
        Self { coach, views, lang }
    }
}

pub struct Exercises {
    views: Receiver<Result<practice::View, Error>>,
    page: Page,
    controls: Controls,
}

impl View for Exercises {
    type Opening = Opening;

    fn open(events: &ActiveEventLoop, Opening { coach, views, lang }: Opening) -> Result<Self, Error> {
        let page = Page::new(coach, lang);
        Ok(Self { views, controls: Controls::open(events, window_title(&page.name()))?, page })
    }

    fn event(&mut self, event: WindowEvent) -> Result<(), Error> {
        if self.controls.take(&event) {
            self.controls.lay_out(|ui| self.page.show(ui));
        }
        match event {
            WindowEvent::RedrawRequested => self.controls.paint(window_title(&self.page.name())),
            WindowEvent::CloseRequested => self.page.is_closed = true,
            _ => {}
        }
        Ok(())
    }

    fn update(&mut self) -> Result<Next, Error> {
        for view in self.views.try_iter() {
            self.page.take(view, self.controls.context())?;
            self.controls.context().request_repaint();
        }
        Ok(if self.page.is_closed { Next::Quit } else { Next::Wait(self.controls.schedule()) })
    }
}
