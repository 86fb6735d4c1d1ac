//! A few meshes, each uploaded once and drawn as often as it is needed.

use std::f32::consts::{PI, TAU};

use glam::{Vec3, vec3};

use super::painter::{NORMAL, POSITION, Thing};
use crate::gl::{Gl, VertexArray};
use crate::lessons::lighting::mesh::{Mesh, knot, sheet};
use crate::lessons::lighting::upload;

/// Each reaches about 1 unit from its middle.
#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    Ball,
    Block,
    Disc,
    Knot,
    Ring,
}

fn mesh(shape: Shape) -> Mesh {
    let level = |around: f32| vec3((around * TAU).sin(), 0.0, (around * TAU).cos());
    let on_ball = |around, up: f32| level(around) * (up * PI).sin() - Vec3::Y * (up * PI).cos();
    match shape {
        Shape::Ball => sheet(40, 20, |around, up| (on_ball(around, up), on_ball(around, up))),
        // A small ball, cut in eight and pulled apart, leaves a block with round corners.
        Shape::Block => sheet(32, 16, |around, up| {
            let normal = on_ball(around, up);
            (0.25 * normal + 0.75 * (100.0 * normal).round().clamp(-Vec3::ONE, Vec3::ONE), normal)
        }),
        Shape::Disc => sheet(64, 1, |around, inward| (level(around) * (1.0 - inward), Vec3::Y)),
        Shape::Knot => knot(),
        Shape::Ring => sheet(48, 20, |around, tube| {
            let normal = on_ball(around, 2.0 * tube);
            (0.75 * level(around) + 0.25 * normal, normal)
        }),
    }
}

/// Each with its vertex array, and its number of indices.
pub struct Shapes(Vec<(Shape, VertexArray, i32)>);

impl Shapes {
    /// Uploads the shapes that these things are made of.
    pub fn upload(gl: &Gl, things: &[Thing]) -> Result<Self, String> {
        let mut shapes: Vec<(Shape, _, _)> = Vec::new();
        for thing in things {
            if shapes.iter().all(|(known, ..)| *known != thing.shape) {
                let mesh = mesh(thing.shape);
                shapes.push((thing.shape, record(gl, &mesh)?, mesh.indices.len() as i32));
            }
        }
        Ok(Self(shapes))
    }

    pub fn draw(&self, gl: &Gl, shape: Shape) {
        for &(_, vertex_array, count) in self.0.iter().filter(|(known, ..)| *known == shape) {
            gl.bind_vertex_array(Some(vertex_array));
            gl.draw_elements(glow::TRIANGLES, count, glow::UNSIGNED_SHORT, 0);
        }
    }
}

/// While a vertex array is bound, it notes each pointer, each switch and the index buffer.
fn record(gl: &Gl, mesh: &Mesh) -> Result<VertexArray, String> {
    let vertex_array = gl.create_vertex_array()?;
    gl.bind_vertex_array(Some(vertex_array));
    upload(gl, mesh)?;
    let (size, normalized, stride) = (3, false, 24);
    for (attribute, offset) in [(POSITION, 0), (NORMAL, 12)] {
        gl.enable_vertex_attrib_array(attribute);
        gl.vertex_attrib_pointer_f32(attribute, size, glow::FLOAT, normalized, stride, offset);
    }
    Ok(vertex_array)
}
