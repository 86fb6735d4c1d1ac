//! A walking figure, as a tree of joints.

use glam::{Mat4, Vec3};

use super::painter::Thing;
use super::shapes::Shape;

const TEAL: [f32; 3] = [0.25, 0.75, 0.8];
const CREAM: [f32; 3] = [1.0, 0.93, 0.82];
const CORAL: [f32; 3] = [1.0, 0.5, 0.4];
const INK: [f32; 3] = [0.1, 0.1, 0.2];

type Part = (Option<usize>, [f32; 3], f32, f32, f32, [f32; 3], [f32; 3]);

/// A parent is always listed before its children.
#[rustfmt::skip]
const PARTS: [Part; 13] = [
    // parent  its joint              bend   swing  middle  half its size
    (None    , [ 0.00,  1.75,  0.00],  0.00,  0.04,  0.00, [0.42, 0.45, 0.28], TEAL), // body
    (Some(0) , [ 0.00,  0.50,  0.00],  0.00,  0.08,  0.30, [0.38, 0.28, 0.30], CREAM), // head
    (Some(1) , [-0.16,  0.33,  0.28],  0.00,  0.00,  0.00, [0.06, 0.08, 0.04], INK), // eyes
    (Some(1) , [ 0.16,  0.33,  0.28],  0.00,  0.00,  0.00, [0.06, 0.08, 0.04], INK),
    (Some(1) , [ 0.00,  0.58,  0.00],  0.00,  0.50,  0.12, [0.06, 0.13, 0.06], CORAL), // aerial
    (Some(0) , [-0.56,  0.33,  0.00],  0.00,  0.70, -0.20, [0.11, 0.28, 0.11], CREAM), // upper arms
    (Some(0) , [ 0.56,  0.33,  0.00],  0.00, -0.70, -0.20, [0.11, 0.28, 0.11], CREAM),
    (Some(5) , [ 0.00, -0.46,  0.00], -0.80,  0.30, -0.20, [0.13, 0.25, 0.13], CORAL), // forearms
    (Some(6) , [ 0.00, -0.46,  0.00], -0.80, -0.30, -0.20, [0.13, 0.25, 0.13], CORAL),
    (Some(0) , [-0.22, -0.45,  0.00], -0.15, -0.60, -0.30, [0.14, 0.34, 0.14], CREAM), // thighs
    (Some(0) , [ 0.22, -0.45,  0.00], -0.15,  0.60, -0.30, [0.14, 0.34, 0.14], CREAM),
    (Some(9) , [ 0.00, -0.62,  0.00],  0.40, -0.35, -0.30, [0.16, 0.34, 0.17], CORAL), // shins
    (Some(10), [ 0.00, -0.62,  0.00],  0.40,  0.35, -0.30, [0.16, 0.34, 0.17], CORAL),
 ];

pub fn pose(time: f32) -> Vec<Thing> {
    let stride = (4.0 * time + 1.0).sin();
    let (mut joints, mut things) = (Vec::<Mat4>::new(), Vec::new());
    for (parent, place, bend, swing, middle, size, color) in PARTS {
        // A joint starts from its parent's matrix, moves to its own place there, and bends.
        let above = parent.map_or(Mat4::IDENTITY, |parent| joints[parent]);
        let joint =
            above * Mat4::from_translation(place.into()) * Mat4::from_rotation_x(bend + swing * stride);
        joints.push(joint);

        // The size is applied last of all, so that children do not inherit it.
        let model = joint * Mat4::from_translation(middle * Vec3::Y) * Mat4::from_scale(size.into());
        things.push(Thing { shape: Shape::Block, model, color });
    }
    things
}
