//! A hot-air balloon, turned on a lathe.

use std::f32::consts::{PI, TAU};

use glam::{Vec2, Vec3, vec2, vec3};

use super::part::Part;
use crate::lessons::lighting::mesh::sheet;
use crate::scene::Picture;

const GORES: f32 = 12.0;

/// `outline` gives the distance from the axis and the height, for a place on the sheet.
fn lathe(columns: u16, rows: u16, color: [f32; 3], outline: impl Fn(f32, f32) -> Vec2) -> Part {
    let point = |u: f32, v: f32| {
        vec3((u * TAU).sin(), 1.0, (u * TAU).cos()) * vec3(outline(u, v).x, outline(u, v).y, outline(u, v).x)
    };
    let mesh = sheet(columns, rows, |u, v| {
        let (around, up) =
            (point(u + 0.002, v) - point(u - 0.002, v), point(u, v + 0.002) - point(u, v - 0.002));
        (point(u, v), around.cross(up).normalize_or(Vec3::Y))
    });
    let uvs = (0..=rows).flat_map(|row| {
        (0..=columns).map(move |column| [column as f32 / columns as f32, row as f32 / rows as f32])
    });
    Part {
        positions: mesh.vertices.iter().map(|[x, y, z, ..]| [*x, *y, *z]).collect(),
        normals: mesh.vertices.iter().map(|[.., x, y, z]| [*x, *y, *z]).collect(),
        uvs: uvs.collect(),
        indices: mesh.indices.into_iter().map(u32::from).collect(),
        color,
        image: None,
    }
}

/// Zigzag bands, from night blue at the bottom to sunrise at the top.
fn paint() -> Picture {
    let bands =
        [[40, 55, 130], [35, 140, 175], [250, 245, 230], [235, 70, 70], [255, 150, 55], [255, 215, 80]];
    Picture::from_fn(512, 256, |x, y| {
        let zigzag = ((x as f32 * GORES / 512.0).fract() - 0.5).abs();
        let [red, green, blue] = bands[((y as f32 / 34.0 + 1.1 * zigzag - 0.5) as usize).min(5)];
        [red, green, blue, 255]
    })
}

pub fn parts(columns: u16) -> Vec<Part> {
    let envelope = lathe(columns, columns / 3 + 4, [1.0; 3], |u, v| {
        let bulge = 1.0 + 0.035 * (u * GORES * PI).sin().abs();
        let angle = (0.09 + 0.905 * v) * PI;
        vec2(bulge * angle.sin() * (0.92 - 0.27 * angle.cos()), -1.1 * angle.cos())
    });
    let basket = lathe(12, 4, [0.62, 0.4, 0.22], |_, v| {
        vec2(0.17 * (4.0 * v).min(1.0) + 0.03 * v, -1.66 + 0.3 * (v - 0.25).max(0.0))
    });
    let ropes = [(0.12, 0.12), (0.12, -0.12), (-0.12, 0.12), (-0.12, -0.12)].map(|(x, z)| {
        let mut rope = lathe(4, 1, [0.3, 0.22, 0.2], |_, v| vec2(0.008, -1.5 + 0.48 * v));
        rope.positions.iter_mut().for_each(|point| *point = [point[0] + x, point[1], point[2] + z]);
        rope
    });
    [Part { image: Some(paint().into()), ..envelope }, basket].into_iter().chain(ropes).collect()
}
