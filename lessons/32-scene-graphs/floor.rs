//! The figure and the floor, each with a program of its own.

use glam::Vec3;

use super::figure::pose;
use super::painter::{Painter, Thing};
use super::shapes::{Shape, Shapes};
use crate::gl::{Gl, UniformLocation};
use crate::lessons::cameras::orbit::Orbit;
use crate::scene::{Frame, Scene, Shaders};

pub struct Walk {
    orbit: Orbit,
    shapes: Shapes,
    solid: Painter,
    tiles: Painter,
    u_time: Option<UniformLocation>,
}

fn floor() -> Thing {
    Thing::at(Shape::Disc, Vec3::ZERO, 5.0, [0.45, 0.4, 0.75])
}

impl Scene for Walk {
    fn setup(gl: &Gl, shaders: &Shaders, _: &Frame) -> Result<Self, String> {
        let (solid, tiles) = (Painter::new(gl, shaders)?, Painter::new(gl, shaders.pass("floor")?)?);
        let shapes = Shapes::upload(gl, &[pose(0.0), vec![floor()]].concat())?;
        gl.enable(glow::DEPTH_TEST);
        gl.clear_color(0.05, 0.06, 0.1, 1.0);
        let u_time = gl.get_uniform_location(tiles.program, "u_time");
        Ok(Self { orbit: Orbit::START, shapes, solid, tiles, u_time })
    }

    fn draw(&mut self, gl: &Gl, frame: &Frame) {
        self.orbit.steer(frame);
        let camera = self.orbit.matrix(frame);
        gl.clear(glow::COLOR_BUFFER_BIT | glow::DEPTH_BUFFER_BIT);

        self.solid.begin(gl, camera);
        self.solid.paint(gl, &self.shapes, &pose(frame.time));

        // The second program has a `u_camera` of its own, and knows nothing of the first one's.
        self.tiles.begin(gl, camera);
        gl.uniform_1_f32(self.u_time.as_ref(), frame.time);
        self.tiles.paint(gl, &self.shapes, &[floor()]);
    }
}
