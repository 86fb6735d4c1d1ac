//! The draws and clears that make up the last picture.

use glow::{COLOR_BUFFER_BIT, DEPTH_BUFFER_BIT, SCISSOR_TEST};

use super::Replay;
use super::replay::last_wipe;
use super::variant::Purpose;
use crate::diagnostic::{Error, Text, fill};
use crate::gl::{Command, Recording};
use crate::language::instrument::{Mode, decides_coverage};
use crate::language::{Source, Stage};

const NO_SUCH_DRAW: Text = Text::new(
    "there is no draw {number}: this frame makes {count}, counted from 1",
    "没有第 {number} 次绘制：这一帧共绘制 {count} 次，从 1 数起",
);

/// The indices of the draws behind the last picture, those into framebuffers and refused ones included.
pub fn draws(recording: &Recording) -> Vec<usize> {
    let calls = last_wipe(recording, recording.calls.len())..recording.calls.len();
    calls.filter(|index| recording.calls[*index].command.draw().is_some()).collect()
}

/// The index of the last frame's draw with this number, counted from 1.
pub fn nth_draw(recording: &Recording, number: usize) -> Result<usize, Error> {
    let draws = draws(recording);
    let found = number.checked_sub(1).and_then(|at| draws.get(at).copied());
    found.ok_or_else(|| fill!(NO_SUCH_DRAW, number = number, count = draws.len()).into())
}

/// The number, from 1, of the frame's last draw with this fragment shader.
pub fn last_draw_with(recording: &Recording, fragment: &Source) -> Option<usize> {
    let (mut state, mut played) = (recording.state_before(0), 0);
    let uses_it = |(index, number): (usize, usize)| {
        recording.calls[std::mem::replace(&mut played, index)..index]
            .iter()
            .for_each(|call| state.apply(call));
        let shader = state.programs.in_use()?.linked.as_ref()?.shader(Stage::Fragment)?;
        (*shader.source == *fragment).then_some(number)
    };
    draws(recording).into_iter().zip(1..).filter_map(uses_it).last()
}

/// The indices of the draws and clears that reached the canvas since it was last wiped.
pub fn on_canvas(recording: &Recording) -> Vec<usize> {
    let first = last_wipe(recording, recording.calls.len());
    let mut state = recording.state_before(first);
    let strokes = recording.calls.iter().enumerate().skip(first).filter(|(_, call)| {
        state.apply(call);
        let paints = call.command.draw().is_some() || matches!(call.command, Command::Clear { .. });
        paints && call.refusal().is_none() && state.images.framebuffer.is_none()
    });
    strokes.map(|(index, _)| index).collect()
}

pub enum Stroke {
    Draw(usize),
    /// The colour of this rectangle was cleared.
    Clear([i32; 4]),
}

impl Replay<'_> {
    /// Visits each stroke with the replay just before it. The target reaches to the far corner of `area`,
    /// and its depth is cleared when the canvas's is.
    pub(super) fn sweep(
        &mut self,
        strokes: &[usize],
        area: [i32; 4],
        mut visit: impl FnMut(&mut Self, Stroke) -> Result<(), Error>,
    ) -> Result<(), Error> {
        self.seek(strokes.first().copied().unwrap_or(0))?;
        self.reset_target(area[0] + area[2], area[1] + area[3])?;
        for &index in strokes {
            self.seek(index)?;
            let Command::Clear { mask } = self.recording.calls[index].command else {
                visit(self, Stroke::Draw(index))?;
                continue;
            };
            self.in_target(|| self.gl.clear(mask & DEPTH_BUFFER_BIT));
            let cleared = self.scissored(area);
            if mask & COLOR_BUFFER_BIT != 0 && self.writes_color() && cleared[2] > 0 && cleared[3] > 0 {
                visit(self, Stroke::Clear(cleared))?;
            }
        }
        Ok(())
    }

    /// Whether the colour mask lets red, green or blue through.
    pub(super) fn writes_color(&self) -> bool {
        self.state.pipeline.color_mask[..3].contains(&true)
    }

    /// The part of a rectangle that the program's scissor test lets through.
    pub(super) fn scissored(&self, rectangle: [i32; 4]) -> [i32; 4] {
        let pipeline = &self.state.pipeline;
        let scissor = if pipeline.is_enabled(SCISSOR_TEST) { pipeline.scissor } else { rectangle };
        let [(x, width), (y, height)] = [0, 1].map(|axis| {
            let end = |of: [i32; 4]| of[axis].saturating_add(of[axis + 2]);
            let start = rectangle[axis].max(scissor[axis]);
            (start, end(rectangle).min(end(scissor)).saturating_sub(start).max(0))
        });
        [x, y, width, height]
    }

    /// The cheapest program that writes the same pixels and depths as the one in use.
    pub(super) fn same_coverage(&self) -> Result<Purpose, Error> {
        let has_a_say = decides_coverage(&self.shader(Stage::Fragment)?.analysis.tree);
        Ok(if has_a_say { Purpose::Fragment(Mode::Output) } else { Purpose::Cover })
    }
}
