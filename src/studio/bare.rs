//! The window that holds the picture and nothing else.

use winit::dpi::PhysicalSize;
use winit::event::{KeyEvent, MouseButton, WindowEvent};
use winit::event_loop::ActiveEventLoop;
use winit::keyboard::{Key, NamedKey, PhysicalKey};
use winit::window::Window;

use super::platform::{Next, PlainWindow, View, refresh_period};
use super::player::{Opening, Player};
use super::steps::{self, Move};
use crate::diagnostic::{Error, Lang};
use crate::gl::{Api, Canvas};

pub struct Bare {
    player: Player,
    screen: PlainWindow,
    preferred: Option<Api>,
    is_sized: bool,
    lang: Lang,
    is_closing: bool,
}

impl View for Bare {
    type Opening = Opening;

    fn open(
        events: &ActiveEventLoop,
        Opening { mut player, is_sized, lang }: Opening,
    ) -> Result<Self, Error> {
        let attributes = Window::default_attributes()
            .with_title(steps::window_title(&steps::name(player.subject(), lang)))
            .with_inner_size(PhysicalSize::new(player.frame().width, player.frame().height));
        let screen = PlainWindow::open(events, attributes)?;
        player.set_refresh_period(refresh_period(&screen.window));
        let preferred = player.subject().api;
        Ok(Self { player, screen, preferred, is_sized, lang, is_closing: false })
    }

    fn event(&mut self, event: WindowEvent) -> Result<(), Error> {
        let frame = self.player.frame();
        match event {
            WindowEvent::CloseRequested => self.is_closing = true,
            WindowEvent::Resized(size) => self.resize(size),
            WindowEvent::ScaleFactorChanged { mut inner_size_writer, .. } => {
                // The size is in physical pixels, so it stays as it is.
                let _ =
                    inner_size_writer.request_inner_size(PhysicalSize::new(frame.width, frame.height).cast());
            }
            WindowEvent::CursorMoved { position, .. } => {
                // The centre of the pixel under the pointer, as gl_FragCoord has it.
                let (x, y) = (position.x.floor() as f32 + 0.5, position.y.floor() as f32 + 0.5);
                self.player.point([x, frame.height as f32 - y], frame.pressed_at.is_some());
            }
            WindowEvent::MouseInput { state, button: MouseButton::Left, .. } => {
                self.player.point(frame.mouse, state.is_pressed());
            }
            WindowEvent::KeyboardInput {
                event: KeyEvent { physical_key: PhysicalKey::Code(code), state, .. },
                ..
            } if let name = format!("{code:?}").replace("Key", "").replace("Digit", "")
                && self.player.takes_key(&name) =>
            {
                let others = frame.keys.iter().filter(|key| **key != name).cloned();
                self.player.hold(others.chain(state.is_pressed().then(|| name.clone())).collect());
            }
            WindowEvent::KeyboardInput {
                event: KeyEvent { logical_key: Key::Named(key), state, .. },
                is_synthetic: false,
                ..
            } if state.is_pressed() => self.press(key),
            WindowEvent::RedrawRequested => {
                // A frame that is lost, as while the window closes, is not worth ending for.
                let _ = self.screen.show(self.player.shown.picture.as_ref());
            }
            _ => {}
        }
        Ok(())
    }

    fn update(&mut self) -> Result<Next, Error> {
        let (changes, due) = self.player.update()?;
        if changes.picture {
            self.screen.window.request_redraw();
        }
        Ok(if self.is_closing { Next::Quit } else { Next::Wait(due) })
    }
}

impl Bare {
    fn resize(&mut self, PhysicalSize { width, height }: PhysicalSize<u32>) {
        // A minimised window may have no size.
        if width > 0 && height > 0 {
            self.screen.window.request_redraw();
            self.player.resize((width.min(Canvas::MAX_SIDE), height.min(Canvas::MAX_SIDE)));
        }
    }

    fn press(&mut self, key: NamedKey) {
        match key {
            NamedKey::Escape => self.is_closing = true,
            NamedKey::ArrowRight => self.go(Move::NextStep),
            NamedKey::ArrowLeft => self.go(Move::PreviousStep),
            NamedKey::ArrowDown => self.go(Move::NextLesson),
            NamedKey::ArrowUp => self.go(Move::PreviousLesson),
            _ => {}
        }
    }

    fn go(&mut self, way: Move) {
        let Some(here) = steps::step_of(self.player.subject()) else { return };
        let Some(there) = way.from(here) else { return };
        self.player.show(vec![steps::moved(self.player.subject(), there, self.preferred)]);
        self.screen.window.set_title(&steps::window_title(&steps::name(self.player.subject(), self.lang)));
        let size = there.step().size;
        if !self.is_sized && size != here.step().size {
            // Some systems resize at once, and then send no event.
            if let Some(size) = self.screen.window.request_inner_size(PhysicalSize::<u32>::from(size)) {
                self.resize(size);
            }
        }
    }
}
