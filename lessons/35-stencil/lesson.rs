//! Three uses of the stencil buffer. Each marks some pixels, and then draws only on them, or only off them.

use std::f32::consts::FRAC_PI_2;

use glam::{Mat4, Vec3, vec3};
use glow::{ALWAYS, EQUAL, KEEP, NOTEQUAL, REPLACE};

use super::cameras::orbit::Orbit;
use super::scene_graphs::figure::pose;
use super::scene_graphs::painter::{Painter, Thing};
use super::scene_graphs::shapes::{Shape, Shapes};
use crate::gl::Gl;
use crate::scene::{Frame, Scene, Shaders, Step};

pub const STEPS: &[Step] = &[
    Step::new::<Marked<1>>("mask").with_stencil().steered().antialiased(),
    Step::new::<Marked<2>>("outline").with_stencil().steered().antialiased(),
    Step::new::<Marked<3>>("mirror").with_stencil().steered().antialiased(),
];

/// From now on, whatever is drawn also writes a 1 into the stencil buffer.
fn mark(gl: &Gl) {
    let (reference, bits) = (1, 0xff);
    gl.stencil_func(ALWAYS, reference, bits);
    let (if_stencil_fails, if_depth_fails, if_both_pass) = (KEEP, KEEP, REPLACE);
    gl.stencil_op(if_stencil_fails, if_depth_fails, if_both_pass);
}

/// From now on, a fragment is kept only if 1 compares so with its pixel's mark. The marks stay as they are.
fn only_where(gl: &Gl, comparison: u32) {
    gl.stencil_func(comparison, 1, 0xff);
    gl.stencil_op(KEEP, KEEP, KEEP);
}

/// A round pane of glass: upright for a porthole, and on the ground for a mirror.
fn glass(step: u8) -> Thing {
    let mut glass = Thing::at(Shape::Disc, Vec3::ZERO, 2.3, [0.2, 0.32, 0.55]);
    if step == 1 {
        glass = Thing::at(Shape::Disc, vec3(0.0, 1.9, 1.4), 1.0, [1.0, 0.85, 0.55]);
        glass.model *= Mat4::from_rotation_y(0.6) * Mat4::from_rotation_x(FRAC_PI_2);
    }
    glass
}

struct Marked<const STEP: u8> {
    orbit: Orbit,
    shapes: Shapes,
    solid: Painter,
    /// Draws what is special to the step.
    effect: Painter,
}

impl<const STEP: u8> Scene for Marked<STEP> {
    fn setup(gl: &Gl, shaders: &Shaders, _: &Frame) -> Result<Self, String> {
        let (solid, effect) = (Painter::new(gl, shaders.pass("solid")?)?, Painter::new(gl, shaders)?);
        let things = if STEP == 2 { pose(0.0) } else { [pose(0.0), vec![glass(STEP)]].concat() };
        gl.enable(glow::DEPTH_TEST);
        gl.enable(glow::STENCIL_TEST);
        gl.clear_color(0.05, 0.06, 0.1, 1.0);
        Ok(Self { orbit: Orbit::START, shapes: Shapes::upload(gl, &things)?, solid, effect })
    }

    fn draw(&mut self, gl: &Gl, frame: &Frame) {
        self.orbit.steer(frame);
        let (camera, figure) = (self.orbit.matrix(frame), pose(frame.time));
        let paint = |painter: &Painter, camera: Mat4, things: &[Thing]| {
            painter.begin(gl, camera);
            painter.paint(gl, &self.shapes, things);
        };
        gl.clear(glow::COLOR_BUFFER_BIT | glow::DEPTH_BUFFER_BIT | glow::STENCIL_BUFFER_BIT);

        if STEP != 2 {
            // [glass] The glass marks its pixels. It writes no depth, or it would hide what is behind it.
            mark(gl);
            gl.depth_mask(false);
            paint(&self.solid, camera, &[glass(STEP)]);
            gl.depth_mask(true);
        }
        if STEP == 1 {
            // [mask] The figure is solid on the marks, and a ghost off them.
            only_where(gl, EQUAL);
            paint(&self.solid, camera, &figure);
            only_where(gl, NOTEQUAL);
            paint(&self.effect, camera, &figure);
        } else if STEP == 2 {
            // [outline] The figure marks its own pixels. Of a fatter copy, only the rim is then drawn.
            mark(gl);
            paint(&self.solid, camera, &figure);
            only_where(gl, NOTEQUAL);
            paint(&self.effect, camera, &figure);
        } else {
            // [mirror] Through the glass is a world in which y runs down. Then comes the real figure, anywhere.
            only_where(gl, EQUAL);
            paint(&self.effect, camera * Mat4::from_scale(vec3(1.0, -1.0, 1.0)), &figure);
            only_where(gl, ALWAYS);
            paint(&self.solid, camera, &figure);
        }
    }
}
