//! The right calls at the wrong time.

use crate::diagnostic::wording::doctor::*;
use crate::diagnostic::{Diagnostic, Severity, Text, fill};
use crate::doctor::case::{Case, Drawn};
use crate::doctor::log::Slot;
use crate::doctor::mend::Mend;
use crate::doctor::show::THE_DRAW;
use crate::gl::{Canvas, Command, Object, Pixels};

const ARRIVES: Text = Text::new("the data arrives here", "数据到这里才送来");
const MEANT_FOR: Text = Text::new("this has already happened", "这次调用已经执行过了");
const PAINTED: Text = Text::new("its picture comes here", "它的画面在这里才写入");
const EARLIER: Text = Text::new("this was in an earlier frame", "这是之前某一帧里的调用");

fn brings_data(command: &Command) -> bool {
    match command {
        Command::TexImage2D { pixels, .. }
        | Command::TexSubImage2D { pixels, .. }
        | Command::TexImage3D { pixels, .. }
        | Command::TexSubImage3D { pixels, .. } => *pixels != Pixels::None,
        _ => matches!(command, Command::BufferData { .. } | Command::BufferSubData { .. }),
    }
}

/// The last draw, and the calls after it, in a program that has stopped.
fn tail(case: &Case) -> Option<(usize, std::ops::Range<usize>)> {
    let last = *case.draw_calls.last().filter(|_| !case.may_go_on())?;
    Some((last, last + 1..case.calls.len()))
}

pub fn drawn_before_load(case: &Case) -> Option<Diagnostic> {
    let (last, after) = tail(case)?;
    let upload =
        after.rev().find(|call| brings_data(case.command(*call)) && case.calls[*call].refusal().is_none())?;
    let paints =
        |call: &usize| case.command(*call).draw().is_some() || case.command(*call).cleared_bits() != 0;
    let draws_again = |command: &&Command| {
        use Command::*;
        command.draw().is_some()
            || command.selected().is_some()
            || matches!(
                command,
                Clear { .. }
                    | Uniform { .. }
                    | ActiveTexture { .. }
                    | BindFramebuffer { .. }
                    | Viewport { .. }
                    | Enable { .. }
                    | Disable { .. }
                    | VertexAttribPointer { .. }
            )
    };
    let again = (case.shown.clone().find(paints)?..=last).map(|call| case.command(call)).filter(draws_again);
    let found = fill!(DRAWN_BEFORE_LOAD, call = case.name(upload)).at(case.place(last));
    let found = found.with_related(case.place(upload), ARRIVES).with_call(case.name(last));
    Mend::of(case).after(case.calls.len() - 1, again.cloned()).effect().proves(found)
}

pub fn image_not_loaded(case: &Case) -> Option<Diagnostic> {
    let of_image = |call: &usize| match case.command(*call) {
        Command::TexImage2D { pixels: Pixels::Image(image) | Pixels::PartOfImage(image), .. } => {
            Some(image.rgba.is_empty())
        }
        _ => None,
    };
    case.is_script().then_some(())?;
    let early = (0..case.calls.len()).rfind(|call| of_image(call) == Some(true))?;
    let is_made_up = (early..case.calls.len()).any(|call| of_image(&call) == Some(false));
    (!is_made_up).then(|| {
        fill!(IMAGE_NOT_LOADED, call = case.name(early)).at(case.place(early)).with_call(case.name(early))
    })
}

fn too_late(case: &Case, set: usize, reader: usize) -> Diagnostic {
    let found =
        fill!(SETTING_TOO_LATE, call = case.name(set), reader = case.name(reader)).at(case.place(set));
    found.with_related(case.place(reader), MEANT_FOR).with_call(case.name(set))
}

fn moved_before(case: &Case, set: usize, reader: usize) -> Option<Diagnostic> {
    Mend::of(case).before(reader, [case.command(set).clone()]).effect().proves(too_late(case, set, reader))
}

/// What to clear to is chosen after the only clear.
pub fn clear_value(case: &Case) -> Option<Diagnostic> {
    let values = [
        ("clearColor", glow::COLOR_BUFFER_BIT),
        ("clearDepth", glow::DEPTH_BUFFER_BIT),
        ("clearStencil", glow::STENCIL_BUFFER_BIT),
    ];
    values.into_iter().filter(|_| !case.may_go_on()).find_map(|(name, bit)| {
        let &[set] = case.log.all(Slot::Setting(name)) else { return None };
        let clear = *case
            .log
            .all(Slot::Setting("clear"))
            .iter()
            .rfind(|call| case.command(**call).cleared_bits() & bit != 0)?;
        moved_before(case, set, Some(clear).filter(|clear| *clear < set)?)
    })
}

/// A setting is made for the first time after the last draw.
pub fn draw_setting(case: &Case) -> Option<Diagnostic> {
    use Command::*;
    let (last, after) = tail(case)?;
    let first = *case.draws_in(case.shown.clone()).first()?;
    after.take(64).find_map(|set| {
        let (slot, reader) = match *case.command(set) {
            Enable { capability } => (Some(Slot::Switch(capability)), first),
            Viewport { .. }
            | Scissor { .. }
            | BlendFunc { .. }
            | DepthFunc { .. }
            | CullFace { .. }
            | FrontFace { .. } => (Some(Slot::Setting(case.name(set))), first),
            TexParameter { .. } | GenerateMipmap { .. } => (None, last),
            _ => return None,
        };
        moved_before(
            case,
            set,
            slot.is_none_or(|slot| case.log.all(slot).first() == Some(&set)).then_some(reader)?,
        )
    })
}

/// `pixelStorei` follows the upload of the texture that is still bound.
pub fn pixel_store(case: &Case) -> Option<Diagnostic> {
    let stores = case.log.all(Slot::Setting("pixelStorei"));
    stores.iter().take(32).enumerate().find_map(|(at, &set)| {
        let Command::PixelStore { parameter, value: 1 } = *case.command(set) else { return None };
        let is_new = stores[..at].iter().all(|call| !matches!(*case.command(*call), Command::PixelStore { parameter: other, .. } if other == parameter));
        let is_upload = |call: &usize| matches!(case.command(*call), Command::TexImage2D { pixels, .. } if *pixels != Pixels::None);
        let same_texture = |call: &usize| !matches!(case.command(*call), Command::BindTexture { .. }) && case.command(*call).draw().is_none();
        let upload = (0..set).rev().take_while(same_texture).find(is_upload).filter(|_| is_new)?;
        let next = (set..case.calls.len()).find(is_upload);
        let is_also_late = |next: usize| (next..case.calls.len()).take_while(same_texture).any(|call| case.command(call) == case.command(set));
        moved_before(case, set, next.is_none_or(is_also_late).then_some(upload)?)
    })
}

/// `bindAttribLocation` is heeded only by the next link.
pub fn attribute_binding(case: &Case) -> Option<Diagnostic> {
    let is_guess = !case.log.has(Slot::Setting("getAttribLocation"));
    case.log.all(Slot::Setting("bindAttribLocation")).iter().filter(|_| is_guess).find_map(|&set| {
        let Command::BindAttribLocation { program, index, name } = case.command(set) else { return None };
        let link =
            *case.log.all(Slot::Own((*program).into(), "linkProgram")).last().filter(|link| **link < set)?;
        let mut inputs = case.end.programs.interface(*program)?.attributes.iter();
        inputs
            .any(|input| *input.name == **name && input.location != *index)
            .then(|| too_late(case, set, link))
    })
}

pub fn resized_away(case: &Case) -> Option<Diagnostic> {
    let (last, mut after) = tail(case).filter(|_| case.look.as_ref().is_some_and(|look| look.is_flat()))?;
    let resize = after.find(|call| matches!(case.command(*call), Command::Resize { .. }))?;
    Some(fill!(RESIZED_AWAY).at(case.place(resize)).with_related(case.place(last), THE_DRAW))
}

pub fn stale_mipmaps(case: &Case, drawn: &Drawn) -> Option<Diagnostic> {
    drawn.state.sampled().find_map(|sampled| {
        let (texture, (state, sampling)) = (Object::from(sampled.texture?), drawn.state.sampling(sampled)?);
        let made = case
            .log
            .last_before(Slot::Own(texture, "generateMipmap"), drawn.index)
            .filter(|_| sampling.uses_mipmaps())?;
        let holders = drawn
            .state
            .images
            .framebuffers
            .iter()
            .filter(|(_, held)| held.attachments().any(|(_, part)| part.object() == Some(texture)));
        let uploads =
            state.faces().flat_map(|face| [Slot::Part(texture, face, 0), Slot::Patch(texture, face, 0)]);
        let writes = holders.map(|(holder, _)| Slot::Painted(Some(*holder))).chain(uploads);
        let written = writes
            .filter_map(|slot| case.log.last_before(slot, drawn.index))
            .max()
            .filter(|written| *written > made)?;
        let found = fill!(STALE_MIPMAPS, texture = texture, name = sampled.uniform).at(case.place(made));
        let choose = |unit: usize| Command::ActiveTexture { unit: glow::TEXTURE0 + unit as u32 };
        let remake = [
            choose(sampled.unit),
            Command::GenerateMipmap { target: sampled.target },
            choose(drawn.state.images.active_unit),
        ];
        let found = found.with_related(case.place(written), PAINTED).with_call("generateMipmap");
        Mend::of(case).before(drawn.index, remake).effect().proves(found)
    })
}

/// A script's frame adds to what it takes to be still on the canvas.
pub fn wiped(case: &Case) -> Option<Diagnostic> {
    let cleared = Slot::Cleared(None, glow::COLOR_BUFFER_BIT);
    let drawn = case
        .canvas_draws()
        .next()
        .filter(|drawn| case.is_script() && !drawn.state.canvas.preserve_drawing_buffer)?;
    let is_bare = case.look.as_ref()?.share(|pixel| pixel == [0; 4]) > 0.05;
    (is_bare && case.log.within(cleared, case.shown.clone()).is_empty()).then_some(())?;
    // One that never clears counts on the wiping.
    let earlier = case.log.last_before(cleared, case.shown.start)?;
    let found = fill!(WIPED).at(case.place(drawn.index)).with_related(case.place(earlier), EARLIER);
    // A background that was asked for and is not there is wrong whatever the rest was meant to be.
    let lost_background = case.look.as_ref()?.background[3] > 0 && !case.may_go_on();
    let found = if lost_background { found.with_severity(Severity::Warning) } else { found };
    Mend::of(case)
        .on_canvas(|canvas| Canvas { preserve_drawing_buffer: true, ..canvas })
        .effect()
        .proves(found)
}
