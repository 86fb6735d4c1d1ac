//! What a lesson, a user's shader, an exercise and a test all are: `setup`, then `draw`.

mod drag;
mod frame;
mod shaders;
mod step;

pub use drag::Drag;
pub use frame::Frame;
pub use shaders::Shaders;
pub use step::Step;

pub use crate::diagnostic::Text;
pub(crate) use crate::diagnostic::fill;
use crate::gl::Gl;
pub use crate::picture::{Alpha, Picture};

/// A GL program that the runner can draw.
pub trait Scene {
    /// Makes the program and its data. It runs once, in a fresh context, and again after a resize.
    ///
    /// The reason for stopping is a `String`, such as a log, or a [`Text`] in both languages.
    fn setup(gl: &Gl, shaders: &Shaders, frame: &Frame) -> Result<Self, impl Into<Text>>
    where
        Self: Sized;

    /// Draws one frame.
    fn draw(&mut self, gl: &Gl, frame: &Frame);

    /// What the scene has measured or asked the driver, to be shown beside the picture.
    fn remarks(&self) -> Vec<Text> {
        Vec::new()
    }
}

/// A scene that has been set up, or the reason it gave for stopping.
pub type Started = Result<Box<dyn Scene>, Text>;
