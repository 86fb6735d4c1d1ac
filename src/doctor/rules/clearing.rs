//! Clearing that comes too late, or not at all.

use glow::{COLOR_BUFFER_BIT, DEPTH_BUFFER_BIT};

use crate::diagnostic::wording::doctor::*;
use crate::diagnostic::{Diagnostic, Severity, fill};
use crate::doctor::case::{Case, Drawn};
use crate::doctor::log::Slot;
use crate::doctor::show::{self, THE_DRAW};
use crate::gl::Command;

const CLEAR_COLOR: Slot = Slot::Setting("clearColor");

pub fn after_draw(case: &Case) -> Option<Diagnostic> {
    let masks = |call: &usize| {
        !matches!(case.command(*call), Command::ColorMask { red: true, green: true, blue: true, .. })
    };
    if case.ever_enables(glow::SCISSOR_TEST) || case.log.all(Slot::Setting("colorMask")).iter().any(masks) {
        return None;
    }
    case.draws().filter(|drawn| !drawn.is_for_feedback()).find_map(|drawn| {
        let (target, rest) = (drawn.target(), drawn.index..case.shown.end);
        let clear = *case.log.within(Slot::Cleared(target, COLOR_BUFFER_BIT), rest).first()?;
        let between = drawn.index..clear;
        let left_target = target.is_some()
            && !case.log.within(Slot::Setting("bindFramebuffer"), between.clone()).is_empty();
        let drawn_again = !case.log.within(Slot::Painted(target), clear..case.shown.end).is_empty();
        // A program that marks no frames, or draws in its set-up, clears in order to start again.
        let is_redrawn = || case.draws().any(|later| later.index > clear && is_same_shape(later, drawn));
        let starts_again = drawn_again
            && if case.is_script() {
                is_redrawn() || !case.keeps_every_draw()
            } else {
                !(case.repeats() && case.frame.contains(&drawn.index))
            };
        (!left_target && !starts_again && !case.measures_in(between)).then(|| {
            fill!(CLEARED_AWAY)
                .at(case.place(clear))
                .with_related(case.place(drawn.index), THE_DRAW)
                .with_call("clear")
        })
    })
}

fn is_same_shape(one: &Drawn, other: &Drawn) -> bool {
    let buffers = |drawn: &Drawn| {
        drawn.buffer_inputs().map(|input| (input.buffer, input.data.len())).collect::<Vec<_>>()
    };
    one.state.programs.current == other.state.programs.current && buffers(one) == buffers(other)
}

/// A browser wipes the canvas between frames, but neither native GL nor a framebuffer does.
pub fn depth(case: &Case, drawn: &Drawn) -> Option<Diagnostic> {
    let (target, pipeline) = (drawn.target(), &drawn.state.pipeline);
    let keeps_depth = match drawn.state.images.bound_framebuffer() {
        Some(framebuffer) => framebuffer.depth().is_some(),
        // Frames that are not marked are not wiped.
        None => {
            drawn.state.canvas.preserve_drawing_buffer
                || case.first_frame != case.frame && case.recording.frame_starts.len() < 2
        }
    };
    let tests =
        drawn.is_enabled(glow::DEPTH_TEST) && pipeline.depth_mask && pipeline.depth_func != glow::ALWAYS;
    let cleared = |bit| case.log.within(Slot::Cleared(target, bit), case.frame.clone());
    let repeats = case.repeats() && case.frame.contains(&drawn.index);
    (keeps_depth && tests && repeats && cleared(DEPTH_BUFFER_BIT).is_empty()).then(|| {
        let place = case.place(cleared(COLOR_BUFFER_BIT).first().copied().unwrap_or(drawn.index));
        fill!(DEPTH_NOT_CLEARED, target = show::target(target)).at(place).with_call("clear")
    })
}

/// The same, in a program that starts its frames with `clear` and does not mark them.
pub fn depth_between_draws(case: &Case, drawn: &Drawn) -> Option<Diagnostic> {
    let tests = |drawn: &Drawn| {
        let pipeline = &drawn.state.pipeline;
        drawn.is_enabled(glow::DEPTH_TEST) && pipeline.depth_mask && pipeline.depth_func == glow::LESS
    };
    let earlier = case.draws().take_while(|earlier| earlier.index < drawn.index).find(|earlier| {
        tests(earlier)
            && (earlier.draw, earlier.target()) == (drawn.draw, drawn.target())
            && case.calls[earlier.index].site == case.calls[drawn.index].site
    })?;
    let cleared = |bit| case.log.within(Slot::Cleared(drawn.target(), bit), earlier.index..drawn.index);
    let clear =
        cleared(COLOR_BUFFER_BIT).last().filter(|_| tests(drawn) && cleared(DEPTH_BUFFER_BIT).is_empty())?;
    let found = fill!(DEPTH_NOT_CLEARED, target = show::target(drawn.target()));
    Some(found.at(case.place(*clear)).with_call("clear"))
}

pub fn color_in_bytes(case: &Case) -> Option<Diagnostic> {
    let clear = *case.log.all(Slot::Cleared(None, COLOR_BUFFER_BIT)).last()?;
    let set = case.log.last_before(CLEAR_COLOR, clear)?;
    let &Command::ClearColor { red, green, blue, alpha } = case.command(set) else { return None };
    (red.max(green).max(blue) >= 2.0).then(|| {
        let value = show::numbers(&[red, green, blue, alpha]);
        fill!(CLEAR_COLOR_IN_BYTES, value = value).at(case.place(set)).with_call("clearColor")
    })
}

/// A colour is chosen, and nothing is cleared to it.
pub fn color_unused(case: &Case) -> Option<Diagnostic> {
    let (colors, end) = (case.log.all(CLEAR_COLOR), case.calls.len());
    let clears = |calls| {
        case.log.within(Slot::Setting("clear"), calls).iter().any(
            |call| matches!(case.command(*call), Command::Clear { mask } if mask & COLOR_BUFFER_BIT != 0),
        )
    };
    let until = colors.iter().skip(1).chain([&end]);
    let (set, _) = colors.iter().zip(until).find(|(set, next)| !clears(**set..**next))?;
    let shows = case.look.as_ref()?.shows_bare_canvas()
        || !case.is_script() && case.draws().any(|drawn| drawn.target().is_some());
    let found = fill!(NOT_CLEARED).at(case.place(*set)).with_call("clear");
    // A library chooses a colour whether or not it is to clear.
    let is_own = case.is_script() && case.place(*set).line_text.contains(".clearColor(");
    let is_lost = is_own && !case.log.has(Slot::Setting("clear")) && case.end.pipeline.clear_color[3] > 0.0;
    shows.then(|| if is_lost { found.with_severity(Severity::Warning) } else { found })
}

pub fn default_color(case: &Case) -> Option<Diagnostic> {
    let clear =
        case.log.all(Slot::Cleared(None, COLOR_BUFFER_BIT)).first().filter(|_| !case.log.has(CLEAR_COLOR))?;
    let shows = case.look.as_ref()?.shows_bare_canvas() && !case.is_script();
    shows.then(|| fill!(DEFAULT_CLEAR_COLOR).at(case.place(*clear)).with_call("clearColor"))
}
