//! What is under the pointer? Draw each thing in a colour that is its number, and read one pixel.

use glam::{Mat4, vec3};

use super::cameras::orbit::Orbit;
use super::post_processing::target;
use super::scene_graphs::painter::{Painter, Thing};
use super::scene_graphs::shapes::{Shape, Shapes};
use crate::gl::{Framebuffer, Gl, UniformLocation};
use crate::scene::{Frame, Scene, Shaders, Step};

pub const STEPS: &[Step] =
    &[Step::new::<Picker<false>>("ids").steered(), Step::new::<Picker<true>>("pick").steered().antialiased()];

/// Twelve sweets in a ring, and one in the middle.
fn sweets(time: f32) -> Vec<Thing> {
    let colors = [[1.0, 0.5, 0.45], [0.35, 0.8, 0.85], [0.7, 0.55, 1.0], [0.55, 0.88, 0.6]];
    let mut things = vec![Thing::at(Shape::Knot, vec3(0.0, 1.1, 0.0), 1.2, [0.95, 0.6, 0.75])];
    for index in 0..12 {
        let shape = [Shape::Ring, Shape::Block, Shape::Ball][index % 3];
        let Thing { model, color, .. } = Thing::at(shape, vec3(0.0, 0.9, 2.6), 0.45, colors[index % 4]);
        let round = Mat4::from_rotation_y(0.524 * index as f32 + 0.15 * time);
        things.push(Thing { shape, model: round * model * Mat4::from_rotation_x(index as f32), color });
    }
    things
}

/// The id of whatever is under the pointer, from the bound framebuffer. 0 is nothing.
fn id_under(gl: &Gl, [x, y]: [f32; 2]) -> i32 {
    let (mut pixel, width, height) = ([0; 4], 1, 1);
    let room = glow::PixelPackData::Slice(Some(&mut pixel));
    gl.read_pixels(x as i32, y as i32, width, height, glow::RGBA, glow::UNSIGNED_BYTE, room);
    pixel[0].into()
}

/// A painter whose program is also told the number of each thing.
struct Numbered {
    painter: Painter,
    u_id: Option<UniformLocation>,
}

impl Numbered {
    fn new(gl: &Gl, shaders: &Shaders) -> Result<Self, String> {
        let painter = Painter::new(gl, shaders)?;
        Ok(Self { u_id: gl.get_uniform_location(painter.program, "u_id"), painter })
    }

    fn paint(&self, gl: &Gl, shapes: &Shapes, things: &[Thing]) {
        for (thing, id) in things.iter().zip(1..) {
            gl.uniform_1_i32(self.u_id.as_ref(), id);
            self.painter.paint(gl, shapes, &[*thing]);
        }
    }
}

struct Picker<const PICKS: bool> {
    orbit: Orbit,
    shapes: Shapes,
    shown: Numbered,
    /// The program that draws ids, and where it draws them.
    hidden: Option<(Numbered, Framebuffer)>,
    u_picked: Option<UniformLocation>,
}

impl<const PICKS: bool> Scene for Picker<PICKS> {
    fn setup(gl: &Gl, shaders: &Shaders, frame: &Frame) -> Result<Self, String> {
        let (shown, shapes) = (Numbered::new(gl, shaders)?, Shapes::upload(gl, &sweets(0.0))?);
        let (mut hidden, mut u_picked) = (None, None);
        if PICKS {
            let (_, framebuffer) = target::create(gl, frame.width, frame.height, glow::NEAREST)?;
            target::add_depth(gl, frame.width, frame.height)?;
            hidden = Some((Numbered::new(gl, shaders.pass("ids")?)?, framebuffer));
            u_picked = gl.get_uniform_location(shown.painter.program, "u_picked");
        }
        gl.enable(glow::DEPTH_TEST);
        gl.disable(glow::DITHER); // it may change a byte, and these bytes are numbers
        Ok(Self { orbit: Orbit::START, shapes, shown, hidden, u_picked })
    }

    fn draw(&mut self, gl: &Gl, frame: &Frame) {
        self.orbit.steer(frame);
        let (camera, things) = (self.orbit.matrix(frame), sweets(frame.time));
        if let Some((ids, framebuffer)) = &self.hidden {
            // [ids] Out of sight, with the same camera and the same depth test.
            gl.bind_framebuffer(glow::FRAMEBUFFER, Some(*framebuffer));
            gl.clear_color(0.0, 0.0, 0.0, 0.0);
            gl.clear(glow::COLOR_BUFFER_BIT | glow::DEPTH_BUFFER_BIT);
            ids.painter.begin(gl, camera);
            ids.paint(gl, &self.shapes, &things);

            // [read] Read before the framebuffer is unbound, and tell the program that draws the picture.
            gl.use_program(Some(self.shown.painter.program));
            gl.uniform_1_i32(self.u_picked.as_ref(), id_under(gl, frame.mouse));
            gl.bind_framebuffer(glow::FRAMEBUFFER, None);
        }
        gl.clear_color(0.05, 0.06, 0.1, 1.0);
        gl.clear(glow::COLOR_BUFFER_BIT | glow::DEPTH_BUFFER_BIT);
        self.shown.painter.begin(gl, camera);
        self.shown.paint(gl, &self.shapes, &things);
    }
}
