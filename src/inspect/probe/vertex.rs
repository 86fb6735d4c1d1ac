//! Everything that a vertex shader computes for one vertex, and where that vertex lands.

use glam::{Vec3, Vec4, vec3};
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::{Fate, Probe, Visit, walk};
use crate::diagnostic::{Error, Text, fill};
use crate::inspect::variant::Purpose;
use crate::inspect::{Replay, number_json, number_text, strokes};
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
const WHICH: Text = Text::new(
    "This is vertex {number} of the draw's {count}, counted from 0.",
    "这是本次绘制 {count} 个顶点中的第 {number} 号，从 0 数起。",
);
const INDEX: Text =
    Text::new("It reads entry {index} of its buffers.", "它读取的是缓冲区里的第 {index} 项。");
const CLIP: Text = Text::new("In clip space it is at {at}.", "它在裁剪空间中的位置是 {at}。");
const DIVIDED: Text = Text::new("Divided by w, that is {at}.", "除以 w 之后是 {at}。");
const LANDS: Text = Text::new(
    "The viewport puts it at {x}, {y} in pixels, with a depth of {depth}.",
    "视口把它放在像素坐标 {x}, {y} 处，深度为 {depth}。",
);
const CLIPPED: Text = Text::new(
    "Its {axis} is not between -1 and 1, so it is outside the picture.",
    "它的 {axis} 不在 -1 到 1 之间，所以在画面之外。",
);
const BEHIND: Text = Text::new(
    "Its w is not above 0, so it is not in front of the eye, and lands nowhere.",
    "它的 w 不大于 0，说明它不在眼睛前方，不会落在任何像素上。",
);

/// The vertex to look at.
#[derive(Clone, Copy, Debug)]
pub enum Which {
    /// Counted from 0 in the order drawn, following the indices.
    Numbered { number: u32, instance: u32 },
    /// The one that lands nearest to this pixel.
    Near([f32; 2]),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Landing {
    number: u32,
    /// Its place in the buffers.
    index: u32,
    instance: u32,
    count: u32,
    clip: [f32; 4],
    /// In pixels, with its depth. There is none for a w that is not above 0.
    pub window: Option<[f32; 3]>,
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
        let experiment = self.experiment(call, Purpose::Vertex(Mode::VertexTrace))?;
        experiment.pass_every_point(1);
        let ask = |event, limit, part: Part| {
            experiment.ask([event, limit, part as u32, instance]);
            match instances {
                1 => experiment.gl.draw_arrays(glow::POINTS, index as i32, 1),
                _ => experiment.gl.draw_arrays_instanced(glow::POINTS, index as i32, 1, instance as i32 + 1),
            }
            experiment.read([0, 0, 1, 1])[0]
        };
        if ask(0, 0, Part::Rest)[1] == 0 {
            return Err(NOT_RUN.into());
        }
        let clip = ask(0, 0, Part::Color).map(f32::from_bits);
        let window = experiment.in_window(clip).map(Vec3::into);
        let place = experiment.recording.calls[call].place();
        Ok(Probe {
            entries: walk::walk(&ask, &experiment.variant.sites, &source, every_turn),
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

fn divided(clip: [f32; 4]) -> Option<Vec3> {
    (clip[3] > 0.0).then(|| Vec4::from(clip).truncate() / clip[3])
}

impl Landing {
    pub(super) fn summary(&self) -> Vec<Text> {
        let listed = |numbers: &[f32]| {
            format!("({})", numbers.iter().map(|number| number_text(*number)).collect::<Vec<_>>().join(", "))
        };
        let mut lines = vec![fill!(WHICH, number = self.number, count = self.count)];
        lines.extend((self.index != self.number).then(|| fill!(INDEX, index = self.index)));
        lines.push(fill!(CLIP, at = listed(&self.clip)));
        let Some((at, [x, y, depth])) = divided(self.clip).zip(self.window) else {
            return [lines, vec![BEHIND]].concat();
        };
        lines.push(fill!(DIVIDED, at = listed(&at.to_array())));
        lines.push(fill!(LANDS, x = format!("{x:.1}"), y = format!("{y:.1}"), depth = number_text(depth)));
        let outside =
            ["x", "y", "z"].into_iter().zip(at.to_array()).find(|(_, along)| !(-1.0..=1.0).contains(along));
        lines.extend(outside.map(|(axis, _)| fill!(CLIPPED, axis = axis)));
        lines
    }

    pub(super) fn to_json(&self) -> serde_json::Value {
        let at = divided(self.clip);
        json!({
            "number": self.number,
            "index": self.index,
            "instance": self.instance,
            "clip": self.clip.map(number_json),
            "ndc": at.map(|at| at.to_array().map(number_json)),
            "window": self.window.map(|window| window.map(number_json)),
            "inside": at.is_some_and(|at| at.abs().cmple(Vec3::ONE).all()),
        })
    }
}
