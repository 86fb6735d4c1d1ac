//! Draws that end up in the wrong place, and framebuffers that lack a part.

use super::draws::missing_draw;
use crate::diagnostic::wording::doctor::*;
use crate::diagnostic::{Diagnostic, Severity, fill};
use crate::doctor::case::{Case, Drawn};
use crate::doctor::log::Slot;
use crate::doctor::mend::Effect;
use crate::doctor::show::THE_DRAW;
use crate::gl::{Command, Framebuffer, Limits, Object, ObjectKind, Pixels, Texture};

/// A draw reads a texture that was made with no pixels and has been given none since.
pub fn never_painted(case: &Case, drawn: &Drawn) -> Option<Diagnostic> {
    drawn.state.sampled().find_map(|sampled| {
        let texture = Object::from(sampled.texture?);
        let made = case.log.last_before(Slot::Filled(texture), drawn.index)?;
        if !matches!(case.command(made), Command::TexImage2D { pixels: Pixels::None, .. })
            || case.log.has(Slot::Patched(texture))
        {
            return None;
        }
        // A texture that is still on its way is empty for now.
        if case.page.is_some_and(|page| page.is_animating)
            && case.objects(ObjectKind::Framebuffer).next().is_none()
        {
            return None;
        }
        let call = way_to_paint(case, drawn, sampled.texture?)?;
        (!case.is_script()
            || case.is_blank()
            || super::textures::stand_in(case, drawn, sampled) != Effect::None)
            .then_some(())?;
        let found =
            fill!(NEVER_PAINTED, name = sampled.uniform, texture = texture, call = call).at(case.place(made));
        Some(found.with_related(case.place(drawn.index), THE_DRAW).with_call(call))
    })
}

/// The call that is missing for the texture to be drawn into, if one is.
fn way_to_paint(case: &Case, drawn: &Drawn, texture: Texture) -> Option<&'static str> {
    let attachments =
        case.log.slots(|slot| matches!(slot, Slot::Part(Object { kind: ObjectKind::Framebuffer, .. }, ..)));
    let holders = attachments.iter().filter_map(|(slot, calls)| {
        let holds = |call: &usize| {
            matches!(case.command(*call), Command::FramebufferTexture2D { texture: Some(held), .. } if *held == texture)
        };
        let Slot::Part(object, ..) = slot else { return None };
        calls.iter().any(holds).then_some(Framebuffer(object.id))
    });
    let holders: Vec<Framebuffer> = holders.collect();
    let Some(&holder) = holders.first() else {
        let has_framebuffer = case.objects(ObjectKind::Framebuffer).next().is_some();
        // The first of two textures used in turn is rightly empty, and may be attached only later.
        return match drawn.target() {
            Some(_) => None,
            None => Some(if has_framebuffer { "framebufferTexture2D" } else { "texSubImage2D" }),
        };
    };
    if drawn.target().is_some() || holders.iter().any(|holder| case.log.has(Slot::Painted(Some(*holder)))) {
        return None;
    }
    match case.log.within(Slot::Selected(holder.into()), case.frame.start..drawn.index) {
        [.., bound] if case.repeats() => {
            let next = case.log.within(Slot::Setting("bindFramebuffer"), bound + 1..drawn.index).first();
            Some(missing_draw(case, next.copied().unwrap_or(drawn.index)))
        }
        // Cleared and never drawn into is a way to fill it with one colour.
        _ if case.log.has(Slot::Cleared(Some(holder), glow::COLOR_BUFFER_BIT)) => None,
        _ => Some("bindFramebuffer"),
    }
}

/// The shader has an output for an attached image, and `drawBuffers` was never told of it.
pub fn output_dropped(case: &Case, drawn: &Drawn) -> Option<Diagnostic> {
    let (framebuffer, interface) = (drawn.state.images.bound_framebuffer()?, drawn.interface()?);
    (!case.log.has(Slot::Setting("drawBuffers"))).then_some(())?;
    (1..Limits::MAX_DRAW_BUFFERS as u32).find_map(|index| {
        let (output, image) = (interface.output_at(index)?, framebuffer.at(glow::COLOR_ATTACHMENT0 + index)?);
        let found = fill!(OUTPUT_DROPPED, name = output.name, object = image.object()?, index = index);
        Some(found.at(case.place(drawn.index)).with_call("drawBuffers"))
    })
}

/// No draw goes to the canvas.
pub fn off_canvas(case: &Case) -> Option<Diagnostic> {
    let last = *case.draws_in(case.shown.clone()).last()?;
    let painted = !case.log.within(Slot::Painted(None), case.shown.clone()).is_empty();
    let is_read = |call| !case.log.within(Slot::Setting(call), last..case.calls.len()).is_empty();
    let computes = is_read("readPixels")
        || ["beginTransformFeedback", "getBufferSubData"]
            .iter()
            .any(|call| case.log.has(Slot::Setting(call)));
    if painted || computes {
        return None;
    }
    if case.end.images.framebuffer.is_none()
        && case.log.within(Slot::Setting("useProgram"), last..case.calls.len()).len()
            + case.log.within(Slot::Setting("viewport"), last..case.calls.len()).len()
            > 0
    {
        let unbound = case.log.last_before(Slot::Setting("bindFramebuffer"), case.calls.len())?;
        let (draw, canvas) = (missing_draw(case, case.calls.len()), crate::doctor::show::target(None));
        let found = fill!(SELECTED_NOT_DRAWN, call = "bindFramebuffer", object = canvas, draw = draw);
        return Some(found.at(case.place(unbound)).with_call(draw).with_severity(Severity::Warning));
    }
    Some(fill!(OFF_CANVAS).at(case.place(last)).with_call("bindFramebuffer"))
}

/// A call is refused because something attached to the framebuffer has no size.
pub fn no_storage(case: &Case, call: usize) -> Option<Diagnostic> {
    let images = case.recording.state_before(call).images;
    let (framebuffer, held) = (Object::from(images.framebuffer?), images.bound_framebuffer()?);
    held.attachments().find_map(|(point, attachment)| {
        let object = attachment.object().filter(|_| images.image(attachment).is_none())?;
        let fix = if object.kind == ObjectKind::Texture { "texImage2D" } else { "renderbufferStorage" };
        let attached = case.log.last_before(Slot::Part(framebuffer, point, 0), call)?;
        let found = fill!(ATTACHMENT_EMPTY, object = object, framebuffer = framebuffer, call = fix);
        Some(found.at(case.place(attached)).with_call(fix))
    })
}
