//! Coordinates, data and formats that do not suit a texture.

use crate::diagnostic::wording::doctor::*;
use crate::diagnostic::{Diagnostic, fill};
use crate::doctor::case::BufferInput;
use crate::doctor::case::{Case, Drawn};
use crate::doctor::log::Slot;
use crate::doctor::mend::colors_of;
use crate::doctor::shader::{self, Code, built_in, passed_on};
use crate::doctor::show::{self, FILLED_HERE, THE_DRAW};
use crate::gl::formats::Kind;
use crate::gl::pixels::pixel_size;
use crate::gl::state::Sampled;
use crate::gl::{Command, Object, Pixels};
use crate::language::Stage;
use crate::language::glsl::{Expr, ExprKind, Storage};

const LOOKUPS: [&str; 3] = ["texture", "texture2D", "texelFetch"];

/// The attribute that a varying is a plain copy of, with the line that copies it.
fn copied_from<'a>(drawn: &'a Drawn, varying: &str) -> Option<(BufferInput<'a>, &'a Expr)> {
    let code = drawn
        .shader(Stage::Vertex)
        .filter(|code| code.global(varying).is_some_and(|written| written.writes == 1))?;
    code.lines().into_iter().find_map(|(_, line)| {
        let ExprKind::Assign(None, target, value) = &line.kind else { return None };
        let source = passed_on(code, value)
            .filter(|_| passed_on(code, target).is_some_and(|target| &*target.name == varying))?;
        Some((drawn.buffer_inputs().find(|input| *input.attribute.name == *source.name)?, line))
    })
}

pub fn coordinates(case: &Case, drawn: &Drawn) -> Option<Diagnostic> {
    drawn.state.sampled().next()?;
    let code = drawn.shader(Stage::Fragment)?;
    code.parts(|part| built_in(part).is_some_and(|(name, _)| LOOKUPS.contains(&name))).into_iter().find_map(
        |lookup| {
            let (function, [sampler, at, ..]) = built_in(lookup)? else { return None };
            let (sampler, is_fetch) = (passed_on(code, sampler)?, function == LOOKUPS[2]);
            let sampled = drawn
                .state
                .sampled()
                .find(|sampled| *sampled.uniform == *sampler.name && sampled.target == glow::TEXTURE_2D)?;
            let (texture, sampling) = drawn.state.sampling(sampled)?;
            let image = texture.base().ok().filter(|image| image.pixels() > 1)?;
            let size = show::size((image.width, image.height));
            if !is_fetch
                && shader::find_with_pixels(code, |part, counts_pixels| {
                    std::ptr::eq(part, at) && counts_pixels(part)
                })
                .is_some()
            {
                let (width, height) = drawn.state.target_size();
                return Some(
                    fill!(TEXEL_COORDINATES, name = "gl_FragCoord", most = width.max(height), size = size)
                        .at(code.place(lookup.span)),
                );
            }
            let varying = passed_on(code, at).filter(|variable| variable.storage == Storage::VaryingIn)?;
            let (input, copy) = copied_from(drawn, &varying.name)?;
            let (name, (least, most)) = (&input.attribute.name, input.range()?);
            let (side, is_clamped) =
                (image.width.max(image.height) as f32, sampling.wrap[..2] == [glow::CLAMP_TO_EDGE; 2]);
            if is_fetch {
                return (least >= 0.0 && most == 1.0 && side > 2.0)
                    .then(|| fill!(FRACTION_AS_TEXEL, name = name).at(code.place(lookup.span)));
            }
            if (least, most) == (-1.0, 1.0) && is_clamped {
                return Some(
                    fill!(CLIP_COORDINATES, name = name).at(drawn.shader(Stage::Vertex)?.place(copy.span)?),
                );
            }
            // With REPEAT, a few turns are a tiled floor.
            let counts_texels = least >= 0.0
                && if is_clamped {
                    most >= 8.0 || most == side
                } else {
                    most >= 16.0
                        && [image.width, image.height].iter().any(|side| (most - *side as f32).abs() <= 1.0)
                };
            counts_texels.then(|| {
                let found = fill!(TEXEL_COORDINATES, name = name, most = show::number(most), size = size);
                found
                    .at(case.place_of(Slot::Filled(input.buffer.into()), drawn))
                    .with_related(code.place(lookup.span), show::READ_HERE)
                    .with_call("bufferData")
            })
        },
    )
}

/// What was last uploaded to the texture that a sampler reads, unless anything has changed it since.
pub fn upload<'a>(case: &Case<'a>, drawn: &Drawn, sampled: Sampled) -> Option<(usize, &'a Command)> {
    let texture = Object::from(sampled.texture?);
    let filled = case.log.last_before(Slot::Part(texture, glow::TEXTURE_2D, 0), drawn.index)?;
    let mut attached = drawn.state.images.framebuffers.values().flat_map(|held| held.attachments());
    (!case.log.has(Slot::Patched(texture)) && attached.all(|(_, part)| part.object() != Some(texture)))
        .then(|| (filled, case.command(filled)))
}

pub fn contents(case: &Case, drawn: &Drawn) -> Option<Diagnostic> {
    drawn.state.sampled().find_map(|sampled| {
        let (filled, &Command::TexImage2D { width, height, format, data_type, ref pixels, .. }) =
            upload(case, drawn, sampled)?
        else {
            return None;
        };
        let (count, taken) = (width as usize * height as usize, pixel_size(format, data_type));
        let found = match pixels {
            Pixels::Image(image)
                if count > 64 && !case.may_go_on() && image.rgba.iter().all(|byte| *byte == 0) =>
            {
                fill!(IMAGE_STILL_EMPTY, name = sampled.uniform)
            }
            Pixels::Data(data)
                if data_type == glow::UNSIGNED_BYTE && width > 3 && taken < 4 && data.len() == 4 * count =>
            {
                fill!(EXTRA_CHANNELS, given = 4, format = show::constant(format), taken = taken)
            }
            Pixels::Data(data)
                if data_type == glow::UNSIGNED_BYTE
                    && matches!(format, glow::RGB | glow::RGBA)
                    && data.iter().all(|byte| *byte <= 1)
                    && data.contains(&1)
                    && !drawn.shaders().any(shader::scales_bytes) =>
            {
                fill!(FRACTIONS_IN_BYTES, name = sampled.uniform)
            }
            _ => return None,
        };
        Some(
            found
                .at(case.place(filled))
                .with_related(case.place(drawn.index), THE_DRAW)
                .with_call("texImage2D"),
        )
    })
}

/// A pass keeps numbers, and not colours, in a texture of bytes. Each draw costs a replay, as a script's run can bear.
pub fn cannot_hold(case: &Case, drawn: &Drawn) -> Option<Diagnostic> {
    let attachment = drawn.state.images.bound_framebuffer().filter(|_| case.is_script())?.colors[0]?;
    let (texture, format) = (
        attachment.object().filter(|texture| case.is_read(*texture))?,
        drawn.state.images.image(attachment)?.format,
    );
    (format.kind == Kind::Unit).then_some(())?;
    let colors: Vec<[f32; 4]> = colors_of(case, &[drawn])?.concat().into_iter().flatten().collect();
    // Light that is too bright, or a filter's undershoot, is clamped on purpose.
    let is_data = |color: &&[f32; 4]| {
        let (low, high) = (color[0].min(color[1]).min(color[2]), color[0].max(color[1]).max(color[2]));
        high.max(-low) > 4.0 || (low < -0.1 && high >= 0.0)
    };
    (colors.iter().filter(is_data).count() * 4 > colors.len()).then_some(())?;
    let end = |pick: fn(f32, f32) -> f32| {
        colors.iter().flat_map(|color| &color[..3]).copied().reduce(pick).map(show::number)
    };
    let found = fill!(
        CANNOT_HOLD,
        texture = texture,
        format = show::constant(format.stored),
        least = end(f32::min)?,
        most = end(f32::max)?
    );
    let written = drawn.shader(Stage::Fragment)?.result();
    Some(
        found
            .at(case.place_of(Slot::Filled(texture), drawn))
            .with_related(written, FILLED_HERE)
            .with_call("texImage2D"),
    )
}
