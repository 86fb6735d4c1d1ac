//! Tries a mend: edits a copy of the calls, draws it, and sees whether the picture changes.

use super::case::{Case, Drawn};
use super::show;
use crate::diagnostic::{Diagnostic, Text, fill};
use crate::gl::{Call, Canvas, Command, Draw, Outcome, Recording, Setting};
use crate::inspect::{self, Alteration, Fragment};
use crate::language::instrument::Mode;
use crate::picture::Picture;

const CHANGES: Text = Text::new(
    "drawn again with that mended, {count} pixels change, {share} of the picture",
    "照此修正后重画，有 {count} 个像素发生变化，占画面的 {share}",
);

/// A channel that moves by less than this has not visibly changed.
pub const VISIBLE: u8 = 8;
/// The number of an object that a mend makes: above a program's own, and below a replay's.
pub const SPARE_ID: u32 = u32::MAX / 4;

pub struct Mend<'a> {
    case: &'a Case<'a>,
    /// Each goes before the call with this index, or with `true` after it.
    added: Vec<(usize, bool, Command)>,
    replaced: Vec<(usize, Command)>,
    canvas: Canvas,
    uniforms: Vec<Alteration>,
}

/// What a mend does to the picture.
#[derive(Clone, Copy, PartialEq)]
pub enum Effect {
    None,
    Changes {
        count: usize,
        share: f32,
    },
    /// It could not be drawn.
    Unknown,
}

impl<'a> Mend<'a> {
    pub fn of(case: &'a Case<'a>) -> Self {
        Self {
            case,
            added: Vec::new(),
            replaced: Vec::new(),
            canvas: case.recording.first_canvas,
            uniforms: Vec::new(),
        }
    }

    pub fn before(mut self, call: usize, commands: impl IntoIterator<Item = Command>) -> Self {
        self.added.extend(commands.into_iter().map(|command| (call, false, command)));
        self
    }

    pub fn after(mut self, call: usize, commands: impl IntoIterator<Item = Command>) -> Self {
        self.added.extend(commands.into_iter().map(|command| (call, true, command)));
        self
    }

    pub fn replace(mut self, call: usize, command: Command) -> Self {
        self.replaced.push((call, command));
        self
    }

    /// Makes the calls `set` before a draw and `restore` after it, and so for each shown draw of its line.
    pub fn around(self, drawn: &Drawn, set: &[Command], restore: &[Command]) -> Self {
        let case = self.case;
        let mut draws = case.draws_in(case.shown.clone()).iter().copied();
        let is_alike = |draw: &usize| case.calls[*draw].site == case.calls[drawn.index].site;
        draws
            .by_ref()
            .filter(is_alike)
            .fold(self, |mend, draw| mend.before(draw, set.to_vec()).after(draw, restore.to_vec()))
    }

    /// Makes this draw otherwise, and so each shown draw that is the same call from the same line.
    pub fn redraw(self, drawn: &Drawn, draw: Draw) -> Self {
        let (case, Draw { mode, start, count, index_type, instances }) = (self.case, draw);
        let mended = match (index_type, instances) {
            (None, 1) => Command::DrawArrays { mode, first: start, count },
            (None, _) => Command::DrawArraysInstanced { mode, first: start, count, instances },
            (Some(index_type), 1) => Command::DrawElements { mode, count, index_type, offset: start },
            (Some(index_type), _) => {
                Command::DrawElementsInstanced { mode, count, index_type, offset: start, instances }
            }
        };
        let is_same = |call: &&usize| {
            let (call, own) = (&case.calls[**call], &case.calls[drawn.index]);
            call.site == own.site && call.command == own.command
        };
        case.draws_in(case.shown.clone())
            .iter()
            .filter(is_same)
            .fold(self, |mend, call| mend.replace(*call, mended.clone()))
    }

    /// Gives a uniform this value at every draw.
    pub fn set(mut self, name: &str, values: Vec<f64>) -> Self {
        self.uniforms.push(Alteration::Set(Setting { name: name.to_owned(), values }));
        self
    }

    pub fn on_canvas(self, change: impl FnOnce(Canvas) -> Canvas) -> Self {
        Self { canvas: change(self.canvas), ..self }
    }

    fn recording(mut self) -> Recording {
        let old = self.case.recording;
        self.added.sort_by_key(|(call, is_after, _)| (*call, *is_after));
        self.replaced.sort_by_key(|(call, _)| *call);
        let (mut added, mut replaced) =
            (self.added.into_iter().peekable(), self.replaced.into_iter().peekable());
        let (mut calls, mut moved) = (Vec::new(), Vec::new());
        for (index, call) in old.calls.iter().enumerate() {
            let like = |command| Call::new(command, call.site.clone());
            moved.push(calls.len());
            while let Some((.., command)) =
                added.next_if(|(at, is_after, _)| (*at, *is_after) == (index, false))
            {
                calls.push(like(command));
            }
            calls.push(call.clone());
            while let Some((_, command)) = replaced.next_if(|(at, _)| *at == index) {
                *calls.last_mut().expect("one was just added") =
                    Call { outcome: Outcome::Done, ..like(command) };
            }
            while let Some((.., command)) = added.next_if(|(at, ..)| *at == index) {
                calls.push(like(command));
            }
        }
        moved.push(calls.len());
        let frame_starts = old.frame_starts.iter().map(|start| moved[*start]).collect();
        let canvas = Canvas { width: old.canvas.width, height: old.canvas.height, ..self.canvas };
        Recording {
            calls,
            frame_starts,
            canvas,
            first_canvas: self.canvas,
            limits: old.limits,
            checkpoint: moved[old.checkpoint.start]..moved[old.checkpoint.end],
            used_earlier: old.used_earlier.clone(),
        }
    }

    pub fn picture(mut self) -> Option<Picture> {
        let (case, size) = (self.case, |picture: &Picture| (picture.width(), picture.height()));
        let look = case.look.as_ref().filter(|_| case.spend_a_try())?;
        let uniforms = std::mem::take(&mut self.uniforms);
        let picture = inspect::replay(&self.recording(), |replay| replay.picture_with(&uniforms)).ok()?;
        (size(&picture) == size(look.picture)).then_some(picture)
    }

    pub fn effect(self) -> Effect {
        let look = self.case.look.as_ref();
        // A rule that has tried so often in vain is not believed the next time.
        if self.case.may_draw && self.case.is_out_of_tries() {
            return Effect::None;
        }
        let Some((mended, look)) = self.picture().zip(look) else { return Effect::Unknown };
        let count = mended.distances(look.picture).filter(|distance| *distance > VISIBLE).count();
        Effect::of(count, &mended)
    }
}

impl Effect {
    /// A few pixels along an edge are no change.
    pub fn of(count: usize, picture: &Picture) -> Self {
        let share = count as f32 / picture.pixels().len() as f32;
        if share > 0.0005 || count > 64 { Self::Changes { count, share } } else { Self::None }
    }

    /// For a finding that the calls make likely: it stands unless the mend changes nothing.
    pub fn confirms(self, found: Diagnostic) -> Option<Diagnostic> {
        if self == Self::Unknown { Some(found) } else { self.proves(found) }
    }

    /// For one that only the change speaks for.
    pub fn proves(self, found: Diagnostic) -> Option<Diagnostic> {
        let Self::Changes { count, share } = self else { return None };
        Some(found.with_evidence(fill!(CHANGES, count = count, share = show::percent(share))))
    }
}

pub fn switch(capability: u32, on: bool) -> Command {
    if on { Command::Enable { capability } } else { Command::Disable { capability } }
}

/// For each draw, what its fragment shader gives at each pixel, before clamping and blending.
pub fn colors_of(case: &Case, draws: &[&Drawn]) -> Option<Vec<Vec<Option<[f32; 4]>>>> {
    let color = |fragment| if let Fragment::Color(color) = fragment { Some(color) } else { None };
    (!draws.is_empty() && case.spend_a_try()).then_some(())?;
    let colors = inspect::replay(case.recording, |replay| {
        let of = |drawn: &&Drawn| {
            Ok(replay.fragments(drawn.index, Mode::Output, &[])?.pixels.into_iter().map(color).collect())
        };
        draws.iter().map(of).collect()
    });
    colors.ok()
}
