//! The window of `glessons practice`. It shows what the grader says of the file that was last saved.

mod answer;
mod page;
mod pictures;

use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use winit::event::WindowEvent;
use winit::event_loop::ActiveEventLoop;

use super::controls::Controls;
use super::platform::{Next, View, Waker};
use crate::diagnostic::{Error, Lang};
use crate::practice::{self, Folder, LiveGrader};
use page::Page;

pub struct Opening {
    grader: LiveGrader,
    views: Receiver<Result<practice::View, Error>>,
    lang: Lang,
    waker: Waker,
}

impl Opening {
    pub fn start(folder: Folder, timeout: Duration, lang: Lang, waker: Waker) -> Self {
        let (sender, views) = mpsc::channel();
        let on_view = waker.clone();
        let grader =
            LiveGrader::start(folder, timeout, move |view| sender.send(view).map_or((), |()| on_view.wake()));
        Self { grader, views, lang, waker }
    }
}

pub struct Exercises {
    views: Receiver<Result<practice::View, Error>>,
    page: Page,
    controls: Controls,
}

impl View for Exercises {
    type Opening = Opening;

    fn open(
        events: &ActiveEventLoop,
        Opening { grader, views, lang, waker }: Opening,
    ) -> Result<Self, Error> {
        let page = Page::new(grader, lang, waker);
        Ok(Self { views, controls: Controls::open(events, page.title())?, page })
    }

    fn event(&mut self, event: WindowEvent) -> Result<(), Error> {
        if self.controls.take(&event) {
            self.controls.lay_out(|ui| self.page.show(ui));
        }
        match event {
            WindowEvent::RedrawRequested => self.controls.paint(self.page.title()),
            WindowEvent::CloseRequested => self.page.work.close(),
            _ => {}
        }
        Ok(())
    }

    fn update(&mut self) -> Result<Next, Error> {
        for view in self.views.try_iter() {
            self.page.take(view, self.controls.context())?;
            self.controls.context().request_repaint();
        }
        Ok(if self.page.work.is_closed { Next::Quit } else { Next::Wait(self.controls.schedule()) })
    }
}
