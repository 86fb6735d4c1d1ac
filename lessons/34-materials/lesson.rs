//! One scene, and five shaders that say what it is made of and how it is lit.

mod cobbles;
pub mod still_life;

use glam::{Mat3, Mat4};

use super::cameras::orbit::Orbit;
use super::scene_graphs::painter::{Painter, Thing};
use super::scene_graphs::shapes::Shapes;
use crate::gl::{Gl, UniformLocation};
use crate::scene::{Frame, Scene, Shaders, Step};
use still_life::{NEAR_THINGS, pebbles, still_life};

pub const STEPS: &[Step] = &[
    Step::new::<Lit<1>>("blinn-phong").steered().antialiased(),
    Step::new::<Lit<2>>("spot-lights").steered().antialiased(),
    Step::new::<Lit<3>>("normal-matrix").steered().antialiased(),
    Step::new::<Lit<4>>("normal-map").steered().antialiased(),
    Step::new::<Lit<5>>("fog").steered().antialiased(),
];

fn things(step: u8, time: f32) -> Vec<Thing> {
    match step {
        3 => pebbles(time),
        5 => still_life(time),
        _ => still_life(time)[..NEAR_THINGS].to_vec(),
    }
}

/// The transpose of the inverse: it keeps a normal square to a surface that has been stretched.
fn normal_matrix(model: Mat4) -> Mat3 {
    Mat3::from_mat4(model).inverse().transpose()
}

struct Lit<const STEP: u8> {
    orbit: Orbit,
    painter: Painter,
    shapes: Shapes,
    u_eye: Option<UniformLocation>,
    u_time: Option<UniformLocation>,
    u_normal_matrix: Option<UniformLocation>,
}

impl<const STEP: u8> Scene for Lit<STEP> {
    fn setup(gl: &Gl, shaders: &Shaders, _: &Frame) -> Result<Self, String> {
        let (painter, shapes) = (Painter::new(gl, shaders)?, Shapes::upload(gl, &things(STEP, 0.0))?);
        if STEP == 4 {
            cobbles::upload(gl)?;
        }
        gl.enable(glow::DEPTH_TEST);
        // What is far away in a fog has the fog's colour, and so must the background.
        let [red, green, blue] = if STEP == 5 { [0.85, 0.72, 0.72] } else { [0.05, 0.06, 0.1] };
        gl.clear_color(red, green, blue, 1.0);

        let [u_eye, u_time, u_normal_matrix] =
            ["u_eye", "u_time", "u_normal_matrix"].map(|name| gl.get_uniform_location(painter.program, name));
        Ok(Self { orbit: Orbit::START, painter, shapes, u_eye, u_time, u_normal_matrix })
    }

    fn draw(&mut self, gl: &Gl, frame: &Frame) {
        self.orbit.steer(frame);
        gl.clear(glow::COLOR_BUFFER_BIT | glow::DEPTH_BUFFER_BIT);
        self.painter.begin(gl, self.orbit.matrix(frame));
        gl.uniform_3_f32_slice(self.u_eye.as_ref(), &self.orbit.eye().to_array());
        if let Some(u_time) = &self.u_time {
            gl.uniform_1_f32(Some(u_time), frame.time);
        }
        for thing in things(STEP, frame.time) {
            if let Some(u_normal_matrix) = &self.u_normal_matrix {
                gl.uniform_matrix_3_f32_slice(
                    Some(u_normal_matrix),
                    false,
                    &normal_matrix(thing.model).to_cols_array(),
                );
            }
            self.painter.paint(gl, &self.shapes, &[thing]);
        }
    }
}
