//! A window of egui controls, painted only when something has changed.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use egui::{Context, TextureId, Ui};
use egui_glow::EguiGlow;
use winit::dpi::LogicalSize;
use winit::event::{KeyEvent, WindowEvent};
use winit::event_loop::ActiveEventLoop;
use winit::window::Window;

use super::platform::{PictureTexture, Screen};
use super::theme;
use crate::diagnostic::Error;

const USUAL_SIZE: LogicalSize<f64> = LogicalSize::new(1440.0, 900.0);
const LEAST_SIZE: LogicalSize<f64> = LogicalSize::new(800.0, 500.0);

pub struct Controls {
    egui: EguiGlow,
    pub screen: Screen,
    title: String,
    /// When they next need painting, if ever.
    due: Arc<Mutex<Option<Instant>>>,
    last_paint: Instant,
    period: Duration,
    is_unpainted: bool,
}

impl Controls {
    pub fn open(events: &ActiveEventLoop, title: String) -> Result<Self, Error> {
        let attributes = Window::default_attributes().with_inner_size(first_size(events));
        let screen = Screen::open(events, attributes.with_min_inner_size(LEAST_SIZE).with_title(&title))?;
        let (period, scale) =
            (super::platform::refresh_period(&screen.window), screen.window.scale_factor() as f32);
        let egui = EguiGlow::new(events, screen.gl.clone(), None, Some(scale), false);
        theme::apply(&egui.egui_ctx);
        let due = Arc::new(Mutex::new(Some(Instant::now())));
        let asked = due.clone();
        egui.egui_ctx.set_request_repaint_callback(move |request| {
            let mut due = asked.lock().unwrap();
            *due = due.into_iter().chain(Instant::now().checked_add(request.delay)).min();
        });
        Ok(Self { egui, screen, title, due, last_paint: Instant::now(), period, is_unpainted: false })
    }

    pub fn context(&self) -> &Context {
        &self.egui.egui_ctx
    }

    pub fn register(&mut self, texture: &PictureTexture) -> TextureId {
        self.egui.painter.register_native_texture(texture.texture)
    }

    /// Says whether to [`Self::lay_out`] now. egui takes all the events of one pass as simultaneous, so a
    /// quick tap on a slider, or a key that moves the focus, needs a pass of its own.
    pub fn take(&mut self, event: &WindowEvent) -> bool {
        match event {
            WindowEvent::RedrawRequested => {
                (*self.due.lock().unwrap(), self.last_paint) = (None, Instant::now());
                return true;
            }
            WindowEvent::Resized(_) => self.screen.fit_surface(),
            _ => {}
        }
        if self.egui.on_window_event(&self.screen.window, event).repaint {
            *self.due.lock().unwrap() = Some(Instant::now());
        }
        match event {
            WindowEvent::KeyboardInput { event: KeyEvent { state, .. }, .. } => state.is_pressed(),
            other => matches!(other, WindowEvent::MouseInput { .. }),
        }
    }

    pub fn lay_out(&mut self, contents: impl FnMut(&mut Ui)) {
        self.egui.run(&self.screen.window, contents);
        self.is_unpainted = true;
    }

    /// Puts what was last laid out on the screen.
    pub fn paint(&mut self, title: String) {
        let window = &self.screen.window;
        self.egui.painter.clear(window.inner_size().into(), theme::PANEL.to_normalized_gamma_f32());
        self.egui.paint(window);
        self.is_unpainted = false;
        self.screen.present();
        if std::mem::replace(&mut self.title, title) != self.title {
            window.set_title(&self.title);
        }
    }

    /// Leaves what was last laid out unpainted, until then at the latest.
    pub fn paint_later(&mut self, due: Instant) {
        (*self.due.lock().unwrap(), self.last_paint) = (Some(due), due - self.period);
    }

    /// Asks for a redraw if one is due, or else says when one will be.
    pub fn schedule(&self) -> Option<Instant> {
        // Not every display makes `present` wait, and the controls must not outrun it.
        let mut due = self.due.lock().unwrap().map(|due| due.max(self.last_paint + self.period));
        if due.take_if(|due| *due <= Instant::now()).is_some() {
            self.screen.window.request_redraw();
        }
        due
    }
}

impl Drop for Controls {
    fn drop(&mut self) {
        // egui insists that the textures of the last layout are taken from it.
        if self.is_unpainted {
            self.egui.paint(&self.screen.window);
        }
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
