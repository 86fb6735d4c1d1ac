//! What this lesson and later ones shine their lights on.

use glam::{Mat4, Vec3, vec3};

use crate::lessons::scene_graphs::painter::Thing;
use crate::lessons::scene_graphs::shapes::Shape;

/// How many of the things are not pillars.
pub const NEAR_THINGS: usize = 6;

/// A floor with a few things on it, and a ring of pillars far behind.
pub fn still_life(time: f32) -> Vec<Thing> {
    let mut things = vec![
        Thing::at(Shape::Disc, Vec3::ZERO, 30.0, [0.72, 0.68, 0.66]),
        Thing::at(Shape::Block, vec3(0.0, 0.45, 0.0), 0.45, [0.95, 0.92, 0.85]),
        Thing::at(Shape::Knot, vec3(0.0, 1.95, 0.0), 1.0, [1.0, 0.45, 0.35]),
        Thing::at(Shape::Ball, vec3(-1.9, 0.75, 0.7), 0.75, [0.2, 0.65, 0.8]),
        Thing::at(Shape::Ring, vec3(1.5, 0.22, 1.2), 0.88, [1.0, 0.75, 0.25]),
        Thing::at(Shape::Ball, vec3(1.9, 0.5, -1.0), 0.5, [0.6, 0.45, 0.9]),
    ];
    things[2].model *= Mat4::from_rotation_y(0.5 + 0.5 * time);
    for pillar in 0..8 {
        let (angle, away) = (0.75 + 0.25 * pillar as f32, 5.0 + 4.0 * (pillar % 3) as f32);
        let model = Mat4::from_rotation_y(2.1 + angle) * Mat4::from_translation(vec3(0.0, 1.8, away));
        things.push(Thing {
            shape: Shape::Block,
            model: model * Mat4::from_scale(vec3(0.4, 2.2, 0.4)),
            color: [0.8, 0.6, 0.55],
        });
    }
    things
}

/// Two balls, squashed alike.
pub fn pebbles(time: f32) -> Vec<Thing> {
    let squash = Mat4::from_rotation_x(0.5 + 0.3 * time.sin()) * Mat4::from_scale(vec3(1.4, 0.45, 1.4));
    let pebble = |x: f32| Thing {
        shape: Shape::Ball,
        model: Mat4::from_translation(vec3(x, 0.9, -0.68 * x)) * squash,
        color: [0.2, 0.65, 0.8],
    };
    vec![pebble(-1.45), pebble(1.45)]
}
