//! Samplers that get black, or the wrong texture.

use crate::diagnostic::wording::doctor::*;
use crate::diagnostic::{Diagnostic, Text, fill};
use crate::doctor::case::{Case, Drawn};
use crate::doctor::log::Slot;
use crate::doctor::mend::{Effect, Mend, SPARE_ID};
use crate::doctor::show::{self, THE_DRAW};
use crate::gl::formats::Kind;
use crate::gl::state::{Incomplete, Sampled, TextureState, faces};
use crate::gl::{Command, Object, Pixels, Texture};

const MIPMAPS_ELSEWHEN: Text =
    Text::new("this does not come between the image and the draw", "这次调用不在上传图像和绘制之间");
const BOUND: Text = Text::new("{texture} is bound here", "{texture} 在这里绑定");

/// A sampler is left on unit 0 while its texture waits on another.
pub fn sampler_not_set(case: &Case, drawn: &Drawn) -> Option<Diagnostic> {
    let unset = |sampled: &Sampled| {
        drawn.uniforms().any(|(uniform, _, value)| uniform.name == sampled.uniform && value.is_none())
    };
    drawn.state.sampled().filter(unset).find_map(|sampled| {
        let is_unread = |unit: &usize| {
            case.kept.iter().flat_map(|other| other.state.sampled()).all(|read| read.unit != *unit)
        };
        let shares = drawn.state.sampled().filter(|other| other.unit == 0).count() > 1;
        let mut units = (1..drawn.state.images.units_used())
            .filter(|unit| drawn.state.sampled().all(|read| read.unit != *unit));
        let (unit, texture) = units.find_map(|unit| {
            let texture = drawn.state.images.bound(unit, sampled.target)?;
            (shares || sampled.texture.is_none() || (is_unread(&unit) && !case.is_read(texture)))
                .then_some((unit, texture))
        })?;
        let found =
            fill!(SAMPLER_NOT_SET, name = sampled.uniform, texture = Object::from(texture), unit = unit);
        let found = found.at(case.place_of(Slot::Unit(unit, sampled.target), drawn));
        Some(found.with_related(case.place(drawn.index), THE_DRAW).with_call("uniform1i"))
    })
}

/// Two textures are bound to one unit for a draw that reads several.
pub fn displaced(case: &Case, drawn: &Drawn) -> Option<Diagnostic> {
    let since = case.draws_in(0..drawn.index).last().map_or(0, |draw| *draw);
    let stale = |sampled: Sampled| {
        case.log
            .within(Slot::Unit(sampled.unit, sampled.target), since.max(case.frame.start)..drawn.index)
            .is_empty()
    };
    if drawn.state.sampled().count() < 2 || !drawn.state.sampled().any(stale) {
        return None;
    }
    drawn.state.sampled().find_map(|sampled| {
        let binds = case
            .log
            .within(Slot::Unit(sampled.unit, sampled.target), since.max(case.frame.start)..drawn.index);
        let &[.., first, second] = binds else { return None };
        let (displaced, texture) = (case.command(first).selected()?, case.command(second).selected()?);
        // With anything between them, the first may have been bound to be filled.
        (second == first + 1 && displaced != texture).then(|| {
            fill!(TEXTURE_DISPLACED, texture = texture, unit = sampled.unit, displaced = displaced)
                .at(case.place(second))
                .with_related(case.place(first), fill!(BOUND, texture = displaced))
                .with_call("activeTexture")
        })
    })
}

pub fn unreadable(case: &Case, drawn: &Drawn) -> Option<Diagnostic> {
    drawn.state.sampled().find_map(|sampled| {
        let found = match sampled.texture {
            Some(texture) => incomplete(case, drawn, sampled, texture),
            None => {
                let found = fill!(NO_TEXTURE, name = sampled.uniform, unit = sampled.unit);
                // The unit was chosen for the sampler, or emptied, on purpose.
                let chosen = drawn
                    .uniforms()
                    .find(|(uniform, ..)| uniform.name == sampled.uniform && sampled.unit > 0);
                let emptied = case.log.last_before(Slot::Unit(sampled.unit, sampled.target), drawn.index);
                let found = match emptied
                    .or_else(|| case.log.last_before(chosen?.1, drawn.index))
                    .filter(|_| case.is_script())
                {
                    Some(call) => found.at(case.place(call)).with_related(case.place(drawn.index), THE_DRAW),
                    None => found.at(case.place(drawn.index)),
                };
                Some(found.with_call(if was_active(case, drawn, sampled) {
                    "bindTexture"
                } else {
                    "activeTexture"
                }))
            }
        }?;
        (!case.is_script() && drawn.state.sampled().count() == 1
            || case.is_dark() && sampled.texture.is_some()
            || stand_in(case, drawn, sampled) != Effect::None)
            .then_some(found)
    })
}

/// What it does to the picture if the sampler reads one bright texel. A branch that is never taken reads nothing.
pub fn stand_in(case: &Case, drawn: &Drawn, sampled: Sampled) -> Effect {
    let target = sampled.target;
    let takes_colors = drawn
        .state
        .sampling(sampled)
        .and_then(|(texture, _)| texture.base().ok())
        .is_none_or(|image| image.format.shader_kind() == Kind::Float);
    if !takes_colors || !matches!(target, glow::TEXTURE_2D | glow::TEXTURE_CUBE_MAP) {
        return Effect::Unknown;
    }
    let choose = |unit: usize| Command::ActiveTexture { unit: glow::TEXTURE0 + unit as u32 };
    let bind = |texture| [choose(sampled.unit), Command::BindTexture { target, texture }];
    let fill = |target| Command::TexImage2D {
        target,
        level: 0,
        internal_format: glow::RGBA,
        width: 1,
        height: 1,
        border: 0,
        format: glow::RGBA,
        data_type: glow::UNSIGNED_BYTE,
        pixels: Pixels::Data([230, 120, 200, 255].into()),
    };
    let spare = Texture(SPARE_ID);
    let make = [Command::Create { object: spare.into() }]
        .into_iter()
        .chain(bind(Some(spare)))
        .chain(faces(target).map(fill));
    let restore = bind(sampled.texture).into_iter().chain([choose(drawn.state.images.active_unit)]);
    Mend::of(case).before(drawn.index, make).after(drawn.index, restore).effect()
}

/// Whether the sampler's unit was chosen for its texture, so that only the binding is missing.
fn was_active(case: &Case, drawn: &Drawn, sampled: Sampled) -> bool {
    let choices = case.log.within(Slot::Setting("activeTexture"), 0..drawn.index);
    let unit = Command::ActiveTexture { unit: glow::TEXTURE0 + sampled.unit as u32 };
    choices.iter().any(|call| *case.command(*call) == unit) || (sampled.unit == 0 && choices.is_empty())
}

fn incomplete(case: &Case, drawn: &Drawn, sampled: Sampled, handle: Texture) -> Option<Diagnostic> {
    let (name, (state, sampling)) = (sampled.uniform, drawn.state.sampling(sampled)?);
    let (cause, texture) = (drawn.state.incomplete(sampled)?, Object::from(handle));
    let is_set = |parameter| case.log.has(Slot::Parameter(handle, parameter));
    let filter = show::constant(sampling.min_filter);
    let mut wraps = [glow::TEXTURE_WRAP_S, glow::TEXTURE_WRAP_T].into_iter().zip(sampling.wrap);
    let (deciding, value) = wraps
        .find(|(_, wrap)| matches!(cause, Incomplete::NotPowerOfTwo) && *wrap != glow::CLAMP_TO_EDGE)
        .unwrap_or((glow::TEXTURE_MIN_FILTER, sampling.min_filter));
    let (found, call) = match (cause, state.base()) {
        (Incomplete::UnequalFaces, _) => (
            fill!(UNEQUAL_FACES, name = name, texture = texture, faces = matching_faces(state)),
            "texImage2D",
        ),
        (Incomplete::NoImage, _) | (_, Err(_)) => {
            (fill!(NO_IMAGE, name = name, texture = texture), "texImage2D")
        }
        (Incomplete::NotPowerOfTwo, Ok(image)) => {
            let (size, setting) = (show::size((image.width, image.height)), show::constant(value));
            (
                fill!(NOT_POWER_OF_TWO, name = name, texture = texture, size = size, setting = setting),
                "texParameteri",
            )
        }
        (Incomplete::NoMipmaps, _) => {
            // A program that chose this filter wants mipmaps. One that never chose is caught by the default.
            let call = if is_set(glow::TEXTURE_MIN_FILTER) { "generateMipmap" } else { "texParameteri" };
            (fill!(NO_MIPMAPS, name = name, texture = texture, filter = filter), call)
        }
        (Incomplete::NotFilterable, Ok(image)) => {
            let format = show::constant(image.format.stored);
            (fill!(NOT_FILTERABLE, name = name, texture = texture, format = format), "texParameteri")
        }
    };
    let slot =
        if case.log.has(Slot::Filled(texture)) { Slot::Filled(texture) } else { Slot::Selected(texture) };
    let chosen = case.log.last_before(Slot::Parameter(handle, deciding), drawn.index);
    let chosen = chosen.filter(|_| matches!(cause, Incomplete::NotPowerOfTwo | Incomplete::NoMipmaps));
    let made = case
        .log
        .all(Slot::Own(texture, "generateMipmap"))
        .last()
        .filter(|_| matches!(cause, Incomplete::NoMipmaps));
    let found = found
        .at(case.place_of(slot, drawn))
        .with_related(chosen.map(|call| case.place(call)), show::SET_HERE);
    let found = found.with_related(made.map(|call| case.place(*call)), MIPMAPS_ELSEWHEN);
    Some(found.with_related(case.place(drawn.index), THE_DRAW).with_call(call))
}

fn matching_faces(texture: &TextureState) -> usize {
    let faces = || texture.images.iter().filter(|((_, level), _)| *level == 0).map(|(_, image)| image);
    faces().map(|face| faces().filter(|other| *other == face).count()).max().unwrap_or(0)
}

/// One of a pair of parameters is set and the other is not.
pub fn half_set(case: &Case, drawn: &Drawn) -> Option<Diagnostic> {
    use glow::{TEXTURE_MAG_FILTER, TEXTURE_MIN_FILTER, TEXTURE_WRAP_S, TEXTURE_WRAP_T};
    // Scripts leave the other one alone too often for it to tell anything.
    drawn.state.sampled().filter(|_| !case.is_script()).find_map(|sampled| {
        let (handle, texture) = (sampled.texture?, Object::from(sampled.texture?));
        let state = drawn.state.images.textures.get(&handle)?;
        let last = |parameter| case.log.last_before(Slot::Parameter(handle, parameter), drawn.index);
        let pairs = [
            (
                TEXTURE_WRAP_S,
                TEXTURE_WRAP_T,
                state.sampling.wrap[1],
                state.sampling.wrap[0] != state.sampling.wrap[1],
            ),
            (
                TEXTURE_WRAP_T,
                TEXTURE_WRAP_S,
                state.sampling.wrap[0],
                state.sampling.wrap[0] != state.sampling.wrap[1],
            ),
            (
                TEXTURE_MIN_FILTER,
                TEXTURE_MAG_FILTER,
                state.sampling.mag_filter,
                state.sampling.min_filter == glow::NEAREST,
            ),
            (TEXTURE_MAG_FILTER, TEXTURE_MIN_FILTER, state.sampling.min_filter, true),
        ];
        let half = pairs.into_iter().find_map(|(set, unset, default, matters)| {
            let call = last(set).filter(|_| matters && last(unset).is_none())?;
            let [set, unset, default] = [set, unset, default].map(show::constant);
            Some(
                fill!(HALF_SET, texture = texture, set = set, unset = unset, default = default)
                    .at(case.place(call)),
            )
        });
        half.map(|found| found.with_call("texParameteri"))
    })
}
