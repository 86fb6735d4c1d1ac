//! What the vertex shader gives for each vertex of a draw.

use glow::{CULL_FACE, DEPTH_TEST, POINTS, RASTERIZER_DISCARD, SCISSOR_TEST};

use super::experiment::Experiment;
use super::variant::Purpose;
use super::{Replay, number};
use crate::diagnostic::Error;
use crate::language::instrument::{CAPTURE_WIDTH, SiteKind};

const SIDE: i32 = CAPTURE_WIDTH as i32;

#[derive(Clone, Debug, Default)]
pub struct Vertex {
    /// Its place in the buffers.
    pub id: u32,
    pub instance: u32,
    pub position: [f32; 4],
    /// `None` when the shader never sets it.
    pub point_size: Option<f32>,
    /// In the order of [`Vertices::varyings`].
    pub varyings: Vec<Vec<f64>>,
}

#[derive(Clone, Debug)]
pub struct Vertices {
    /// Each one's name and type.
    pub varyings: Vec<(String, String)>,
    /// In the order drawn, following the indices, one instance after another.
    pub vertices: Vec<Vertex>,
    /// False when the draw has more.
    pub complete: bool,
}

impl Replay<'_> {
    /// The first `limit` vertices of a draw, and never more than 16,384.
    pub fn vertices(&mut self, index: usize, limit: usize) -> Result<Vertices, Error> {
        let draw = self.seek_draw(index)?;
        let limit = limit.min((SIDE * SIDE) as usize);
        let mut order: Vec<u32> = match draw.index_type {
            Some(_) => self.state.vertices.indices(draw, self.gl.api()).take(limit + 1).collect(),
            None => (draw.start as u32..).take((draw.count as usize).min(limit + 1)).collect(),
        };
        let complete = order.len() * draw.instances as usize <= limit;
        order.truncate(limit);
        let instances = limit.checked_div(order.len()).unwrap_or(0).min(draw.instances as usize) as u32;
        let mut ids = order.clone();
        ids.sort_unstable();
        ids.dedup();

        self.reset_target(SIDE, SIDE)?;
        let experiment = self.experiment(index, Purpose::Capture)?;
        let (varyings, mut cells) = capture(&experiment, &ids, instances);
        cells.iter_mut().zip(0..).for_each(|(vertex, cell)| vertex.instance = cell / ids.len() as u32);
        let of_instance = |cells: &[Vertex]| -> Vec<Vertex> {
            order
                .iter()
                .map(|&id| Vertex { id, ..cells[ids.partition_point(|known| *known < id)].clone() })
                .collect()
        };
        Ok(Vertices {
            varyings,
            vertices: cells.chunks(ids.len().max(1)).flat_map(of_instance).collect(),
            complete,
        })
    }
}

/// Draws each vertex as a point on a cell of its own, once for each vector that the shader outputs.
fn capture(experiment: &Experiment, ids: &[u32], instances: u32) -> (Vec<(String, String)>, Vec<Vertex>) {
    experiment.gl.viewport(0, 0, SIDE, SIDE);
    for capability in [CULL_FACE, DEPTH_TEST, SCISSOR_TEST, RASTERIZER_DISCARD] {
        experiment.switch(capability, false);
    }
    let mut cells = vec![Vertex::default(); ids.len() * instances as usize];
    let (mut varyings, mut vector) = (Vec::new(), 0);
    for site in &experiment.variant.sites {
        let SiteKind::Value { name, shape, .. } = &site.kind else { continue };
        let mut values = vec![Vec::new(); cells.len()];
        for _ in 0..shape.vectors {
            draw_points(experiment, vector, ids, instances);
            let rows = cells.len().div_ceil(SIDE as usize) as i32;
            for (value, words) in values.iter_mut().zip(experiment.read([0, 0, SIDE, rows])) {
                value.extend(words[..shape.rows].iter().map(|word| number::decode(shape.scalar, *word)));
            }
            vector += 1;
        }
        for (cell, value) in cells.iter_mut().zip(values) {
            match name.as_str() {
                "gl_Position" => cell.position = std::array::from_fn(|axis| value[axis] as f32),
                "gl_PointSize" => cell.point_size = Some(value[0] as f32),
                _ => cell.varyings.push(value),
            }
        }
        varyings.extend((!name.starts_with("gl_")).then(|| (name.clone(), shape.ty.clone())));
    }
    (varyings, cells)
}

fn draw_points(experiment: &Experiment, vector: u32, ids: &[u32], instances: u32) {
    let mut cell = 0u32;
    for run in ids.chunk_by(|id, next| id + 1 == *next) {
        experiment.ask([vector, cell.wrapping_sub(run[0]), ids.len() as u32, 0]);
        let (first, count) = (run[0] as i32, run.len() as i32);
        match instances {
            1 => experiment.gl.draw_arrays(POINTS, first, count),
            _ => experiment.gl.draw_arrays_instanced(POINTS, first, count, instances as i32),
        }
        cell += run.len() as u32;
    }
}
