//! What either kind of file is loaded as, and what every model needs before it is drawn.

use std::sync::Arc;

use glam::{Vec3, vec3};

use crate::scene::{Picture, Text, fill};

const MOST_PARTS: usize = 4096;
const MOST_VERTICES: usize = 6_000_000;
const MOST_TEXELS: usize = 128 << 20;

const TOO_LARGE: Text = Text::new(
    "it has more than {parts} parts or {vertices} vertices or indices; simplify it in a modelling program",
    "它的部件超过了 {parts} 个，或者顶点、索引超过了 {vertices} 个；请先用建模软件简化",
);
const TOO_MANY_TEXELS: Text =
    Text::new("its images have more than {limit} pixels in all", "它的图片总共超过了 {limit} 个像素");
const NO_TRIANGLES: Text = Text::new("it has no triangles", "它里面没有三角形");
const NO_SUCH_VERTEX: Text = Text::new(
    "a triangle names vertex {index}, but there are only {count}",
    "有一个三角形用到了第 {index} 号顶点，但顶点只有 {count} 个",
);
const NOT_FINITE: Text =
    Text::new("a vertex's position is not a finite number", "有一个顶点的位置不是有限的数");

/// Reads a file that the model names, such as its image.
pub type Beside<'a> = &'a dyn Fn(&str) -> Result<Vec<u8>, Text>;

/// Some triangles of one material: what one draw can show.
#[derive(Clone, Default)]
pub struct Part {
    pub positions: Vec<[f32; 3]>,
    pub normals: Vec<[f32; 3]>,
    /// From the image's bottom left.
    pub uvs: Vec<[f32; 2]>,
    /// Three for each triangle.
    pub indices: Vec<u32>,
    pub color: [f32; 3],
    pub image: Option<Arc<Picture>>,
}

/// A small file can ask for an endless model, so a loader counts as it goes.
#[derive(Default)]
pub struct Budget {
    parts: usize,
    vertices: usize,
    texels: usize,
}

impl Budget {
    pub fn add_part(&mut self, vertices: usize) -> Result<(), Text> {
        (self.parts, self.vertices) = (self.parts + 1, self.vertices.saturating_add(vertices));
        let fits = self.parts <= MOST_PARTS && self.vertices <= MOST_VERTICES;
        if fits { Ok(()) } else { Err(fill!(TOO_LARGE, parts = MOST_PARTS, vertices = MOST_VERTICES)) }
    }

    pub fn decode(&mut self, file: &[u8]) -> Result<Arc<Picture>, Text> {
        let image = Picture::decode(file)?;
        self.texels += image.pixels().len();
        if self.texels <= MOST_TEXELS {
            Ok(image.into())
        } else {
            Err(fill!(TOO_MANY_TEXELS, limit = MOST_TEXELS))
        }
    }
}

/// Gives each triangle vertices of its own, whose normal is square to two of its edges.
fn with_flat_normals(part: Part) -> Part {
    let positions: Vec<[f32; 3]> = part.indices.iter().map(|index| part.positions[*index as usize]).collect();
    let normals = positions.as_chunks().0.iter().flat_map(|corners: &[_; 3]| {
        let [a, b, c] = corners.map(Vec3::from);
        [(b - a).cross(c - a).normalize_or(Vec3::Y).to_array(); 3]
    });
    let (normals, uvs) =
        (normals.collect(), part.indices.iter().map(|index| part.uvs[*index as usize]).collect());
    Part { indices: (0..positions.len() as u32).collect(), positions, normals, uvs, ..part }
}

/// A model may be in any unit, and anywhere. This puts it where the camera looks.
fn fit(parts: &mut [Part]) {
    let points = || parts.iter().flat_map(|part| &part.positions).map(|point| Vec3::from(*point));
    let (low, high) = (points().fold(Vec3::MAX, Vec3::min), points().fold(Vec3::MIN, Vec3::max));
    let (middle, reach) = (low.midpoint(high), high / 2.0 - low / 2.0);
    let scale = (2.4 / reach.max_element()).min(3.1 / reach.length()).min(f32::MAX);
    for point in parts.iter_mut().flat_map(|part| &mut part.positions) {
        *point = ((Vec3::from(*point) - middle) * scale + vec3(0.0, 0.9, 0.0)).to_array();
    }
}

/// Checks the parts, and makes up what the file left out.
pub fn finish(mut parts: Vec<Part>) -> Result<Vec<Part>, Text> {
    parts.retain(|part| part.indices.len() >= 3);
    for part in &mut parts {
        let count = part.positions.len();
        if let Some(index) = part.indices.iter().find(|index| **index as usize >= count) {
            return Err(fill!(NO_SUCH_VERTEX, index = index, count = count));
        } else if !part.positions.as_flattened().iter().all(|number| number.is_finite()) {
            return Err(NOT_FINITE);
        }
        part.indices.truncate(part.indices.len() / 3 * 3);
        part.uvs.resize(count, [0.0; 2]);
    }
    fit(&mut parts);
    let with_normals =
        |part: Part| if part.normals.len() == part.positions.len() { part } else { with_flat_normals(part) };
    if parts.is_empty() { Err(NO_TRIANGLES) } else { Ok(parts.into_iter().map(with_normals).collect()) }
}
