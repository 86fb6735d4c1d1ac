//! Where the vertex shader puts each vertex of a draw.

use glow::POINTS;

use super::Replay;
use super::instrumented::InstrumentedDraw;
use super::variant::Purpose;
use crate::diagnostic::Error;
use crate::language::instrument::{CAPTURE_WIDTH, Mode};

const SIDE: i32 = CAPTURE_WIDTH as i32;

impl Replay<'_> {
    /// `gl_Position` at the first `limit` vertices of a draw, and never more than 16,384.
    ///
    /// They are in the order drawn, following the indices, one instance after another.
    pub fn positions(&mut self, index: usize, limit: usize) -> Result<Vec<[f32; 4]>, Error> {
        let draw = self.seek_draw(index)?;
        let limit = limit.min((SIDE * SIDE) as usize);
        let order: Vec<u32> = match draw.index_type {
            Some(_) => self.state.vertices.indices(draw, self.gl.api()).take(limit).collect(),
            None => (draw.start as u32..).take((draw.count as usize).min(limit)).collect(),
        };
        let instances = limit.checked_div(order.len()).unwrap_or(0).min(draw.instances as usize);
        let mut ids = order.clone();
        ids.sort_unstable();
        ids.dedup();

        self.reset_target(SIDE, SIDE)?;
        let cells = capture(&self.instrumented(index, Purpose::Vertex(Mode::Capture))?, &ids, instances);
        let vertex = |instance: usize, id: &u32| {
            let cell = instance * ids.len() + ids.partition_point(|known| known < id);
            cells[cell].map(f32::from_bits)
        };
        let vertices = (0..instances).flat_map(|instance| order.iter().map(move |id| vertex(instance, id)));
        Ok(vertices.collect())
    }
}

/// Draws each vertex as a point on a cell of its own, and reads the cells.
fn capture(instrumented: &InstrumentedDraw, ids: &[u32], instances: usize) -> Vec<[u32; 4]> {
    instrumented.pass_every_point(SIDE);
    let mut cell = 0u32;
    for run in ids.chunk_by(|id, next| id + 1 == *next) {
        instrumented.ask([cell.wrapping_sub(run[0]), ids.len() as u32, 0, 0]);
        let (first, count) = (run[0] as i32, run.len() as i32);
        match instances {
            1 => instrumented.gl.draw_arrays(POINTS, first, count),
            _ => instrumented.gl.draw_arrays_instanced(POINTS, first, count, instances as i32),
        }
        cell += run.len() as u32;
    }
    instrumented.read([0, 0, SIDE, (ids.len() * instances).div_ceil(SIDE as usize) as i32])
}
