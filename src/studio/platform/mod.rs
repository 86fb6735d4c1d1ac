//! The system's side of the window: its event loop, its GL context, and pixels on the screen.

mod plain;
mod screen;
mod texture;

use std::time::{Duration, Instant};

use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop, EventLoopProxy};
use winit::window::{Window, WindowId};

pub use plain::PlainWindow;
pub use screen::Screen;
pub use texture::PictureTexture;

use crate::diagnostic::{Error, Text, fill};

const NO_WINDOW: Text = Text::new(
    "cannot open a window: {cause}; check the display, or add `--out picture.png` to draw without one",
    "无法打开窗口：{cause}；请检查显示环境，或加上 `--out picture.png` 在没有窗口的情况下绘制",
);

/// Whether the environment names a display. Opening it may still fail.
pub fn has_display() -> bool {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    cfg!(any(windows, target_os = "macos"))
        || ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set)
}

/// The time between two refreshes of the monitor that the window is on.
pub fn refresh_period(window: &Window) -> Duration {
    let rate = window.current_monitor().and_then(|monitor| monitor.refresh_rate_millihertz());
    Duration::from_secs(1000) / rate.filter(|rate| *rate >= 20_000).unwrap_or(60_000)
}

fn no_window(cause: impl ToString) -> Error {
    let cause = cause.to_string();
    // winit starts an error with the line of its own source that raised it.
    let cause = cause
        .strip_prefix("os error at ")
        .and_then(|rest| rest.split_once(": "))
        .map_or(&*cause, |(_, words)| words);
    Error(fill!(NO_WINDOW, cause = cause))
}

/// Makes the event loop call [`View::update`], from any thread.
#[derive(Clone)]
pub struct Waker(EventLoopProxy<()>);

impl Waker {
    pub fn wake(&self) {
        // This fails only once the window has closed.
        let _ = self.0.send_event(());
    }
}

/// What the event loop does after an update.
pub enum Next {
    /// Sleeps until an event, or else until this time.
    Wait(Option<Instant>),
    Quit,
}

/// The contents of a window.
pub trait View: Sized {
    /// What is started before the window opens, so that it warms up meanwhile.
    type Opening;

    fn open(events: &ActiveEventLoop, opening: Self::Opening) -> Result<Self, Error>;
    fn event(&mut self, event: WindowEvent) -> Result<(), Error>;
    /// Called whenever the events run out.
    fn update(&mut self) -> Result<Next, Error>;
}

/// Shows a view until it quits or fails.
pub fn run<V: View>(start: impl FnOnce(Waker) -> Result<V::Opening, Error>) -> Result<(), Error> {
    let events = EventLoop::new().map_err(no_window)?;
    let opening = Some(start(Waker(events.create_proxy()))?);
    let mut shell = Shell::<V> { opening, view: None, ending: Ok(()) };
    events.run_app(&mut shell).map_err(no_window)?;
    shell.ending
}

struct Shell<V: View> {
    opening: Option<V::Opening>,
    view: Option<V>,
    ending: Result<(), Error>,
}

impl<V: View> Shell<V> {
    fn end(&mut self, events: &ActiveEventLoop, ending: Result<(), Error>) {
        // The view's GL objects must go while the display is still there.
        (self.view, self.ending) = (None, ending);
        events.exit();
    }
}

impl<V: View> ApplicationHandler for Shell<V> {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        match self.opening.take().map(|opening| V::open(events, opening)) {
            Some(Ok(view)) => self.view = Some(view),
            Some(Err(error)) => self.end(events, Err(error)),
            None => {}
        }
    }

    fn window_event(&mut self, events: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        if event == WindowEvent::Destroyed && self.view.is_some() {
            self.end(events, Ok(()));
        } else if let Some(Err(error)) = self.view.as_mut().map(|view| view.event(event)) {
            self.end(events, Err(error));
        }
    }

    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        match self.view.as_mut().map(V::update) {
            Some(Ok(Next::Wait(due))) => {
                events.set_control_flow(due.map_or(ControlFlow::Wait, ControlFlow::WaitUntil))
            }
            Some(ending) => self.end(events, ending.map(drop)),
            None => {}
        }
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.view = None;
    }
}
