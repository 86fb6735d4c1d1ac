//! Meshes made from formulas. Each is a sheet of small squares, bent into shape.

use std::f32::consts::{PI, TAU};

use glam::{Vec3, vec3};

pub struct Mesh {
    /// A position, then a normal.
    pub vertices: Vec<[f32; 6]>,
    /// Three for each triangle.
    pub indices: Vec<u16>,
}

/// A ball of radius 1, with few vertices. On such a ball, each normal equals its position.
pub fn ball() -> Mesh {
    sheet(20, 10, |around, up| {
        let (longitude, latitude) = (around * TAU, (up - 0.5) * PI);
        let point = vec3(longitude.sin() * latitude.cos(), latitude.sin(), longitude.cos() * latitude.cos());
        (point, point)
    })
}

/// A tube around a trefoil knot. Each normal points straight away from the middle of the tube.
pub fn knot() -> Mesh {
    let middle = |t: f32| {
        0.28 * vec3(t.sin() + 2.0 * (2.0 * t).sin(), t.cos() - 2.0 * (2.0 * t).cos(), -(3.0 * t).sin())
    };
    sheet(192, 32, |along, around| {
        let (along, around) = (along.fract() * TAU, around.fract() * TAU);
        let forward = (middle(along + 0.01) - middle(along - 0.01)).normalize();
        let side = forward.cross(Vec3::Z).normalize();
        let normal = side * around.cos() + side.cross(forward) * around.sin();
        (middle(along) + 0.17 * normal, normal)
    })
}

/// `bend` gives the position and the normal for a place on the sheet, from (0, 0) to (1, 1).
pub fn sheet(columns: u16, rows: u16, bend: impl Fn(f32, f32) -> (Vec3, Vec3)) -> Mesh {
    let mut mesh = Mesh { vertices: Vec::new(), indices: Vec::new() };
    for row in 0..=rows {
        for column in 0..=columns {
            let (position, normal) = bend(column as f32 / columns as f32, row as f32 / rows as f32);
            mesh.vertices.push([position.x, position.y, position.z, normal.x, normal.y, normal.z]);
            if row < rows && column < columns {
                let here = row * (columns + 1) + column;
                let above = here + columns + 1;
                mesh.indices.extend([here, here + 1, above, above, here + 1, above + 1]);
            }
        }
    }
    mesh
}
