//! Draws one shader at every size, with one context and one compile.

use std::sync::Arc;

use super::exercise::Form;
use super::{Exercise, image};
use crate::diagnostic::Error;
use crate::language::Source;
use crate::picture::Picture;
use crate::runner::{Plan, Session};
use crate::sandbox;
use crate::scene::Frame;

/// The program that an answer, or the solution, makes with what the exercise gives it.
pub fn plan(exercise: &Exercise, answer: Source) -> Result<Plan, Error> {
    let (main, vertex) = match exercise.given_source() {
        Some(given) if exercise.form == Form::Vertex => (given, Some(answer)),
        given => (answer, given),
    };
    let images = exercise.has_image.then(|| (image::SAMPLER.to_owned(), Arc::new(image::landscape())));
    sandbox::plan_with_images(main, vertex, images.into_iter().collect())
}

/// Draws a frame in the bottom left corner of the canvas, and cuts it out.
pub fn draw(session: &mut Session, frame: &Frame) -> Option<Picture> {
    if session.gl().recording().frame(0).is_some() {
        session.gl().viewport(0, 0, frame.width, frame.height);
    }
    session.draw(frame);
    let (canvas, width, height) = (session.picture()?, frame.width as u32, frame.height as u32);
    let rows = canvas.rgba().chunks(canvas.width() as usize * 4).take(height as usize);
    let rows: Vec<&[u8]> = rows.map(|row| &row[..width as usize * 4]).collect();
    Some(Picture::new(width, height, rows.concat()))
}

/// Draws one frame on a canvas of its own.
pub fn draw_alone(plan: &Plan, frame: &Frame) -> Option<Picture> {
    draw(&mut Session::start(plan, frame).ok()?, frame)
}
