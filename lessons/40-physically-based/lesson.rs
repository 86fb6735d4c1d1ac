//! Ten balls, lit with real amounts of light.

use glam::{Mat4, vec3};

use super::cameras::orbit::Orbit;
use super::scene_graphs::painter::{Painter, Thing};
use super::scene_graphs::shapes::{Shape, Shapes};
use crate::gl::{Gl, UniformLocation};
use crate::scene::{Frame, Scene, Shaders, Step};

pub const STEPS: &[Step] = &[
    Step::new::<Balls>("linear-light").sized(800, 500).steered().antialiased(),
    Step::new::<Balls>("tone-mapping").sized(800, 500).steered().antialiased(),
    Step::new::<Balls>("metal-and-roughness").sized(800, 500).steered().antialiased(),
    Step::new::<Balls>("not-normalized").sized(800, 500).steered().antialiased().broken(),
];

/// Two rows of five: metal above, and paint below. They get rougher to the right.
fn balls() -> Vec<(Thing, [f32; 2])> {
    let mut balls = Vec::new();
    for (height, metal, color) in [(1.8, 1.0, [1.0, 0.86, 0.57]), (0.0, 0.0, [0.8, 0.2, 0.25])] {
        for column in 0..5 {
            let mut ball =
                Thing::at(Shape::Ball, vec3(1.65 * (column as f32 - 2.0), height, 0.0), 0.75, color);
            ball.model = Mat4::from_rotation_y(0.6) * ball.model;
            balls.push((ball, [metal, [0.12, 0.28, 0.45, 0.65, 0.9][column]]));
        }
    }
    balls
}

struct Balls {
    orbit: Orbit,
    shapes: Shapes,
    painter: Painter,
    u_eye: Option<UniformLocation>,
    u_surface: Option<UniformLocation>,
}

impl Scene for Balls {
    fn setup(gl: &Gl, shaders: &Shaders, _: &Frame) -> Result<Self, String> {
        let (painter, shapes) = (Painter::new(gl, shaders)?, Shapes::upload(gl, &[balls()[0].0])?);
        gl.enable(glow::DEPTH_TEST);
        gl.clear_color(0.08, 0.09, 0.14, 1.0);
        let [u_eye, u_surface] =
            ["u_eye", "u_surface"].map(|name| gl.get_uniform_location(painter.program, name));
        Ok(Self { orbit: Orbit::START, shapes, painter, u_eye, u_surface })
    }

    fn draw(&mut self, gl: &Gl, frame: &Frame) {
        self.orbit.steer(frame);
        gl.clear(glow::COLOR_BUFFER_BIT | glow::DEPTH_BUFFER_BIT);
        self.painter.begin(gl, self.orbit.matrix(frame));
        if let Some(u_eye) = &self.u_eye {
            gl.uniform_3_f32_slice(Some(u_eye), &self.orbit.eye().to_array());
        }
        for (ball, metal_and_roughness) in balls() {
            if let Some(u_surface) = &self.u_surface {
                gl.uniform_2_f32_slice(Some(u_surface), &metal_and_roughness);
            }
            self.painter.paint(gl, &self.shapes, &[ball]);
        }
    }
}
