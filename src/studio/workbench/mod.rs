//! The window to learn in: the picture with its text, code and calls, drawn with egui.

mod desk;
mod dialogs;
mod keys;
mod layout;
mod panels;
mod saving;
mod text;
mod theme;
mod widgets;

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use egui_glow::EguiGlow;
use winit::dpi::LogicalSize;
use winit::event::ElementState::Pressed;
use winit::event::{KeyEvent, WindowEvent};
use winit::event_loop::ActiveEventLoop;
use winit::window::Window;

use super::platform::{Next, Opening, PictureTexture, Screen, View};
use crate::diagnostic::Error;
use desk::Desk;
use layout::Layout;

const USUAL_SIZE: LogicalSize<f64> = LogicalSize::new(1440.0, 900.0);
const LEAST_SIZE: LogicalSize<f64> = LogicalSize::new(800.0, 500.0);

pub struct Workbench {
    desk: Desk,
    layout: Layout,
    egui: EguiGlow,
    texture: PictureTexture,
    screen: Screen,
    title: String,
    repaint: Repaint,
    last_paint: Instant,
    period: Duration,
}

/// When the controls next need painting, if ever.
#[derive(Clone, Default)]
struct Repaint(Arc<Mutex<Option<Instant>>>);

impl Repaint {
    fn after(&self, delay: Duration) {
        let mut due = self.0.lock().unwrap();
        *due = due.into_iter().chain(Instant::now().checked_add(delay)).min();
    }

    fn due(&self) -> Option<Instant> {
        *self.0.lock().unwrap()
    }

    fn cancel(&self) {
        *self.0.lock().unwrap() = None;
    }
}

impl View for Workbench {
    fn open(events: &ActiveEventLoop, mut opening: Opening) -> Result<Self, Error> {
        // The first frame is drawn while the window opens.
        opening.player.update()?;
        let mut desk = Desk::new(opening);
        let (title, size) = (desk.title(), first_size(events));
        let attributes = Window::default_attributes().with_inner_size(size).with_min_inner_size(LEAST_SIZE);
        let screen = Screen::open(events, attributes.with_title(&title))?;
        let (period, scale) = (screen.refresh_period(), screen.window.scale_factor() as f32);
        desk.player.set_refresh_period(period);

        let mut egui = EguiGlow::new(events, screen.gl.clone(), None, Some(scale), false);
        theme::apply(&egui.egui_ctx);
        let repaint = Repaint::default();
        let asked = repaint.clone();
        egui.egui_ctx.set_request_repaint_callback(move |request| asked.after(request.delay));
        repaint.after(Duration::ZERO);

        let texture = PictureTexture::new(&screen, glow::LINEAR)?;
        let layout = Layout::new(egui.painter.register_native_texture(texture.texture), &desk);
        Ok(Self { desk, layout, egui, texture, screen, title, repaint, last_paint: Instant::now(), period })
    }

    fn event(&mut self, event: WindowEvent) -> Result<(), Error> {
        match event {
            WindowEvent::RedrawRequested => return self.paint(),
            WindowEvent::CloseRequested => self.desk.close(),
            WindowEvent::Resized(_) => self.screen.fit_surface(),
            _ => {}
        }
        if self.egui.on_window_event(&self.screen.window, &event).repaint {
            self.repaint.after(Duration::ZERO);
        }
        // egui takes a frame's events as one. A quick tap on a slider, or a key that moves the focus, needs its own.
        if matches!(
            event,
            WindowEvent::MouseInput { .. }
                | WindowEvent::KeyboardInput { event: KeyEvent { state: Pressed, .. }, .. }
        ) {
            self.lay_out()?;
        }
        Ok(())
    }

    fn update(&mut self) -> Result<Next, Error> {
        let player_due = self.take_news()?;
        // Not every display makes `present` wait, and the controls must not outrun it.
        let mut paint_due = self.repaint.due().map(|due| due.max(self.last_paint + self.period));
        if paint_due.take_if(|due| *due <= Instant::now()).is_some() {
            self.screen.window.request_redraw();
        }
        let due = player_due.into_iter().chain(paint_due).min();
        Ok(if self.desk.is_closed { Next::Quit } else { Next::Wait(due) })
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
            self.texture.upload(&self.screen, picture);
        }
        if self.layout.update(&self.desk, changes, &self.egui.egui_ctx) || changes != Default::default() {
            self.screen.window.request_redraw();
        }
        Ok(due)
    }

    fn lay_out(&mut self) -> Result<(), Error> {
        self.egui.run(&self.screen.window, |ui| self.layout.show(ui, &mut self.desk));
        // What was just typed is compiled while the controls are painted.
        self.take_news().map(drop)
    }

    fn paint(&mut self) -> Result<(), Error> {
        self.repaint.cancel();
        self.last_paint = Instant::now();
        self.lay_out()?;
        let backdrop = theme::PANEL.to_normalized_gamma_f32();
        self.egui.painter.clear(self.screen.window.inner_size().into(), backdrop);
        self.egui.paint(&self.screen.window);
        self.screen.present();
        if std::mem::replace(&mut self.title, self.desk.title()) != self.title {
            self.screen.window.set_title(&self.title);
        }
        Ok(())
    }
}

impl Drop for Workbench {
    fn drop(&mut self) {
        self.egui.destroy();
    }
}

/// The usual size, or most of a monitor that is smaller.
fn first_size(events: &ActiveEventLoop) -> LogicalSize<f64> {
    let monitor = events.primary_monitor().or_else(|| events.available_monitors().next());
    let room = monitor.map(|monitor| monitor.size().to_logical::<f64>(monitor.scale_factor()));
    let Some(room) = room else { return USUAL_SIZE };
    let side = |room: f64, least, usual| (room * 0.92).floor().clamp(least, usual);
    LogicalSize::new(
        side(room.width, LEAST_SIZE.width, USUAL_SIZE.width),
        side(room.height, LEAST_SIZE.height, USUAL_SIZE.height),
    )
}
