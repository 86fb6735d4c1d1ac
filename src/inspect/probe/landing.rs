//! Where a vertex lands, from clip space to the pixel.

use glam::{Vec3, Vec4};
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::diagnostic::{Text, fill};
use crate::inspect::{number_json, number_text};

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

const BEHIND: Text = Text::new(
    "Its w is not above 0, so it is not in front of the eye, and lands nowhere.",
    "它的 w 不大于 0，说明它不在眼睛前方，不会落在任何像素上。",
);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Landing {
    pub(super) number: u32,
    /// Its place in the buffers.
    pub(super) index: u32,
    pub(super) instance: u32,
    pub(super) count: u32,
    pub(super) clip: [f32; 4],
    /// In pixels, with its depth. There is none for a w that is not above 0.
    pub window: Option<[f32; 3]>,
}

pub fn divided(clip: [f32; 4]) -> Option<Vec3> {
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

const CLIPPED: Text = Text::new(
    "Its {axis} is not between -1 and 1, so it is outside the picture.",
    "它的 {axis} 不在 -1 到 1 之间，所以在画面之外。",
);
