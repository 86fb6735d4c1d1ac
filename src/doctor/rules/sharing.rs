//! State that is set once for each shape as if it were the shape's own, so that the last setting serves all.

use crate::diagnostic::wording::doctor::*;
use crate::diagnostic::{Diagnostic, Text, fill};
use crate::doctor::case::{Case, Drawn};
use crate::doctor::log::Slot;
use crate::doctor::mend::Mend;
use crate::doctor::show::{FILLED_HERE, SET_HERE};
use crate::gl::state::Sampled;
use crate::gl::{Buffer, Command, Object, ObjectKind, Pixels};

const LOST: Text = Text::new("this one is lost", "这次设置被覆盖了");

/// The buffer that was bound when this pointer was set.
fn pointed_at(case: &Case, call: usize) -> Option<Buffer> {
    case.command(case.log.last_before(Slot::Bound(glow::ARRAY_BUFFER), call)?).selected()?.handle()
}

/// The other kept draws of its frame.
fn others<'a>(case: &'a Case, drawn: &'a Drawn) -> impl Iterator<Item = &'a Drawn> {
    case.kept.iter().filter(move |other| {
        other.index != drawn.index && case.shown.contains(&other.index) == case.shown.contains(&drawn.index)
    })
}

pub fn pointer(case: &Case, drawn: &Drawn) -> Option<Diagnostic> {
    drawn.buffer_inputs().find_map(|input| {
        // Two attributes on the same bytes mean that a binding is missing instead.
        drawn
            .buffer_inputs()
            .all(|other| {
                other.location == input.location
                    || (other.buffer, other.pointer.offset) != (input.buffer, input.pointer.offset)
            })
            .then_some(())?;
        let pointers = case.log.within(drawn.pointer_slot(input.location), 0..drawn.index);
        let (standing, earlier) = pointers.split_last()?;
        let is_lost = |call: &usize| {
            pointed_at(case, *call)
                .filter(|buffer| !case.is_read(*buffer) && case.log.has(Slot::Filled((*buffer).into())))
        };
        let lost: Vec<_> =
            earlier.iter().rev().take(16).filter_map(|call| Some((*call, is_lost(call)?))).collect();
        // The shape whose pointer stands is drawn rightly: it is the last to be set up.
        let held = |buffer: Buffer| drawn.state.vertices.data(buffer).len();
        let fits = |buffer: Buffer| held(buffer) == drawn.reach() * input.pointer.stride;
        let &(call, unread) =
            lost.iter().find(|(_, buffer)| fits(*buffer)).or(lost.first().filter(|_| !fits(input.buffer)))?;
        let shares = |other: &Drawn| {
            case.log.last_before(other.pointer_slot(input.location), other.index) == Some(*standing)
        };
        (others(case, drawn).any(shares) || !fits(input.buffer) && fits(unread)).then(|| {
            let found = fill!(
                POINTER_REPLACED,
                name = input.attribute.name,
                buffer = Object::from(input.buffer),
                unread = Object::from(unread)
            );
            found
                .at(case.place(drawn.index))
                .with_related(case.place(call), LOST)
                .with_call("vertexAttribPointer")
        })
    })
}

/// The textures that hold a picture and that no draw reads, each with the call that filled it.
fn unread_textures<'a>(case: &'a Case) -> impl Iterator<Item = (Object, usize)> + 'a {
    case.objects(ObjectKind::Texture).filter(|(texture, _)| !case.is_read(*texture)).filter_map(|(texture, _)| {
        let filled = *case.log.all(Slot::Filled(texture)).last()?;
        let has_picture = matches!(case.command(filled), Command::TexImage2D { target: glow::TEXTURE_2D, pixels, .. } if *pixels != Pixels::None);
        has_picture.then_some((texture, filled))
    })
}

/// There are as many textures as draws, and one binding serves them all.
pub fn texture(case: &Case) -> Option<Diagnostic> {
    let mut samplers =
        case.draws().flat_map(|drawn| drawn.state.sampled().map(move |sampled| (drawn, sampled)));
    let (first, sampled) = samplers
        .next()
        .filter(|(_, sampled)| sampled.target == glow::TEXTURE_2D && case.keeps_every_draw())?;
    let rest: Vec<_> = samplers.collect();
    let unit = Slot::Unit(sampled.unit, sampled.target);
    let is_alike =
        rest.iter().all(|(drawn, other)| drawn.index != first.index && other.texture == sampled.texture);
    let unread: Vec<_> = unread_textures(case).collect();
    let &(spare, _) = unread.first().filter(|_| is_alike && unread.len() == rest.len())?;
    case.log.within(unit, first.index..rest.last()?.0.index).is_empty().then_some(())?;
    let bound = *case.log.all(unit).iter().rfind(|call| case.command(**call).selected() == Some(spare))?;
    let found = fill!(TEXTURE_REPLACED, texture = Object::from(sampled.texture?), unread = spare);
    Some(found.at(case.place(first.index)).with_related(case.place(bound), LOST).with_call("bindTexture"))
}

/// Two samplers of one draw read the same texture, while another goes unread.
pub fn samplers(case: &Case, drawn: &Drawn) -> Option<Diagnostic> {
    let flat: Vec<_> = drawn.state.sampled().filter(|sampled| sampled.target == glow::TEXTURE_2D).collect();
    let mut pairs = flat
        .iter()
        .enumerate()
        .flat_map(|(at, first)| flat[at + 1..].iter().map(move |second| (first, second)));
    let (first, second) = pairs.find(|(first, second)| first.texture == second.texture && flat.len() <= 4)?;
    let (texture, (unread, filled)) = (Object::from(first.texture?), unread_textures(case).next()?);
    let set = |name: &str| {
        drawn
            .uniforms()
            .find(|(uniform, ..)| uniform.name == name)
            .and_then(|(_, slot, _)| case.log.last_before(slot, drawn.index))
    };
    let bound = case.log.last_before(Slot::Unit(second.unit, second.target), drawn.index);
    let blamed = set(second.uniform).filter(|_| first.unit == second.unit).or(bound)?;
    let found = fill!(
        SAMPLERS_ALIKE,
        first = first.uniform,
        second = second.uniform,
        texture = texture,
        unread = unread
    );
    let found = found
        .at(case.place(blamed))
        .with_related(case.place(filled), FILLED_HERE)
        .with_call(case.name(blamed));
    let spare_unit = drawn.state.images.units_used() as u32;
    let choose = |unit: u32| Command::ActiveTexture { unit: glow::TEXTURE0 + unit };
    let bind = Command::BindTexture { target: glow::TEXTURE_2D, texture: unread.handle() };
    let mend = Mend::of(case)
        .before(drawn.index, [choose(spare_unit), bind, choose(drawn.state.images.active_unit as u32)]);
    mend.set(second.uniform, vec![spare_unit.into()]).effect().confirms(found)
}

/// One texture is given two images in a row, and another that a draw reads never gets its own.
pub fn image(case: &Case, drawn: &Drawn) -> Option<Diagnostic> {
    let is_stand_in = |sampled: &Sampled| {
        drawn
            .state
            .sampling(*sampled)
            .is_some_and(|(texture, _)| texture.base().is_ok_and(|image| image.pixels() == 1))
    };
    let waiting = Object::from(drawn.state.sampled().find(is_stand_in)?.texture?);
    let is_image =
        |call: &usize| matches!(case.command(*call), Command::TexImage2D { pixels: Pixels::Image(_), .. });
    case.objects(ObjectKind::Texture).find_map(|(texture, _)| {
        let images: Vec<_> =
            case.log.all(Slot::Part(texture, glow::TEXTURE_2D, 0)).iter().copied().filter(is_image).collect();
        let [first, second] = images[..] else { return None };
        let is_rebound = !case.log.within(Slot::Selected(texture), first..second).is_empty();
        (texture != waiting && !is_rebound && case.command(first) != case.command(second)).then(|| {
            fill!(IMAGE_MISDIRECTED, texture = texture, waiting = waiting)
                .at(case.place(second))
                .with_call("bindTexture")
        })
    })
}

pub fn divisor(case: &Case, drawn: &Drawn) -> Option<Diagnostic> {
    let is_plain =
        matches!(case.command(drawn.index), Command::DrawArrays { .. } | Command::DrawElements { .. });
    let input = drawn
        .buffer_inputs()
        .find(|input| is_plain && input.divisor > 0 && input.vertices_held() >= drawn.reach().max(2))?;
    let (location, set) = (
        input.location,
        case.place_of(Slot::Divisor(drawn.state.vertices.vertex_array, input.location), drawn),
    );
    let found =
        fill!(DIVISOR_LEFT_ON, location = location, name = input.attribute.name).at(case.place(drawn.index));
    Some(found.with_related(set, SET_HERE).with_call("vertexAttribDivisor"))
}
