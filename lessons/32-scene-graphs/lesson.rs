//! Many things in one picture, each with a matrix of its own.

pub mod figure;
mod floor;
pub mod painter;
pub mod shapes;

use glam::{Mat4, vec3};

use super::cameras::orbit::Orbit;
use crate::gl::Gl;
use crate::scene::{Frame, Scene, Shaders, Step};
use painter::{Painter, Thing};
use shapes::{Shape, Shapes};

pub const STEPS: &[Step] = &[
    Step::new::<Stage<1>>("shapes").steered().antialiased(),
    Step::new::<Stage<2>>("figure").steered().antialiased(),
    Step::new::<floor::Walk>("two-programs").steered().antialiased(),
];

/// Each toy spins about its own middle, and is then put in its place.
fn toys(time: f32) -> Vec<Thing> {
    let spin = Mat4::from_rotation_x(0.9 + time) * Mat4::from_rotation_y(0.4 + 0.7 * time);
    let toy = |shape, x: f32, size, color| {
        let Thing { model, .. } = Thing::at(shape, vec3(x, 0.9, -0.6 * x), size, color);
        Thing { shape, model: model * spin, color }
    };
    vec![
        toy(Shape::Block, -2.0, 0.68, [1.0, 0.55, 0.45]),
        toy(Shape::Ring, 0.0, 0.95, [1.0, 0.82, 0.4]),
        toy(Shape::Knot, 2.0, 1.1, [0.35, 0.8, 0.85]),
    ]
}

fn things(step: u8, time: f32) -> Vec<Thing> {
    if step == 1 { toys(time) } else { figure::pose(time) }
}

struct Stage<const STEP: u8> {
    orbit: Orbit,
    painter: Painter,
    shapes: Shapes,
}

impl<const STEP: u8> Scene for Stage<STEP> {
    fn setup(gl: &Gl, shaders: &Shaders, _: &Frame) -> Result<Self, String> {
        gl.enable(glow::DEPTH_TEST);
        gl.clear_color(0.05, 0.06, 0.1, 1.0);
        Ok(Self {
            orbit: Orbit::START,
            painter: Painter::new(gl, shaders)?,
            shapes: Shapes::upload(gl, &things(STEP, 0.0))?,
        })
    }

    fn draw(&mut self, gl: &Gl, frame: &Frame) {
        self.orbit.steer(frame);
        gl.clear(glow::COLOR_BUFFER_BIT | glow::DEPTH_BUFFER_BIT);
        self.painter.begin(gl, self.orbit.matrix(frame));
        self.painter.paint(gl, &self.shapes, &things(STEP, frame.time));
    }
}
