//! Everything that a vertex shader computes for one vertex, and where that vertex lands.

use glam::{Vec3, vec3};

use super::landing::{Landing, divided};
use super::{Fate, Probe, Visit, walk};
use crate::diagnostic::{Error, Text, fill};
use crate::inspect::variant::Purpose;
use crate::inspect::{Replay, strokes};
use crate::language::Stage;
use crate::language::instrument::{Mode, Part};

const NO_SUCH_VERTEX: Text = Text::new(
    "there is no vertex {number} of instance {instance}: this draw has {count} vertices and {instances} instances, counted from 0",
    "没有第 {instance} 号实例的第 {number} 号顶点：这次绘制有 {count} 个顶点、{instances} 个实例，都从 0 数起",
);
const NOT_RUN: Text = Text::new(
    "that index only restarts the strip, so no shader runs for it",
    "这个索引只是用来重启图元的，不会为它运行着色器",
);

/// The vertex to look at.
#[derive(Clone, Copy, Debug)]
pub enum Which {
    /// Counted from 0 in the order drawn, following the indices.
    Numbered { number: u32, instance: u32 },
    /// The one that lands nearest to this pixel.
    Near([f32; 2]),
}

impl Replay<'_> {
    /// A run of the vertex shader, in the draw with this index or else the frame's last.
    pub fn probe_vertex(
        &mut self,
        draw: Option<usize>,
        which: Which,
        every_turn: bool,
    ) -> Result<Probe, Error> {
        let draws = strokes::draws(self.recording);
        let call = draw.map_or_else(|| strokes::nth_draw(self.recording, draws.len().max(1)), Ok)?;
        let drawn = self.seek_draw(call)?;
        let (count, instances) = (drawn.count as u32, drawn.instances as u32);
        let (number, instance) = match which {
            Which::Numbered { number, instance } => (number, instance),
            Which::Near(pixel) => {
                let positions = self.positions(call, usize::MAX)?;
                let away = |clip: &[f32; 4]| {
                    self.in_window(*clip).map_or(f32::MAX, |at| at.truncate().distance(pixel.into()))
                };
                let nearest = (0..).zip(&positions).min_by(|(_, a), (_, b)| away(a).total_cmp(&away(b)));
                nearest.map_or((0, 0), |(at, _): (u32, _)| (at % count, at / count))
            }
        };
        if number >= count || instance >= instances {
            return Err(fill!(
                NO_SUCH_VERTEX,
                number = number,
                instance = instance,
                count = count,
                instances = instances
            )
            .into());
        }
        let listed = drawn
            .index_type
            .and_then(|_| self.state.vertices.indices(drawn, self.gl.api()).nth(number as usize));
        let index = listed.unwrap_or(drawn.start as u32 + number);

        let source = self.shader(Stage::Vertex)?.source.clone();
        self.reset_target(1, 1)?;
        let instrumented = self.instrumented(call, Purpose::Vertex(Mode::VertexTrace))?;
        instrumented.pass_every_point(1);
        let ask = |event, limit, part: Part| {
            instrumented.ask([event, limit, part as u32, instance]);
            match instances {
                1 => instrumented.gl.draw_arrays(glow::POINTS, index as i32, 1),
                _ => {
                    instrumented.gl.draw_arrays_instanced(glow::POINTS, index as i32, 1, instance as i32 + 1)
                }
            }
            instrumented.read([0, 0, 1, 1])[0]
        };
        if ask(0, 0, Part::Rest)[1] == 0 {
            return Err(NOT_RUN.into());
        }
        let clip = ask(0, 0, Part::Color).map(f32::from_bits);
        let window = instrumented.in_window(clip).map(Vec3::into);
        let place = instrumented.recording.calls[call].place();
        Ok(Probe {
            entries: walk::walk(&ask, &instrumented.variant.sites, &source, every_turn),
            vertex: Some(Landing { number, index, instance, count, clip, window }),
            draw: Some(Visit {
                number: draws.partition_point(|draw| *draw <= call) as u32,
                place,
                fate: Fate::Drawn,
            }),
            draw_count: draws.len() as u32,
            fate: Fate::Drawn,
            ..Probe::default()
        })
    }

    fn in_window(&self, clip: [f32; 4]) -> Option<Vec3> {
        let ([x, y, width, height], [near, far]) =
            (self.state.pipeline.viewport.map(|side| side as f32), self.state.pipeline.depth_range);
        Some(vec3(x, y, near) + (divided(clip)? + 1.0) / 2.0 * vec3(width, height, far - near))
    }
}
