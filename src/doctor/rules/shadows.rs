//! Shadow maps.

use crate::diagnostic::wording::doctor::SHADOW_ACNE;
use crate::diagnostic::{Diagnostic, fill};
use crate::doctor::case::Case;
use crate::doctor::mend::{Effect, Mend, VISIBLE, switch};
use crate::doctor::shader::{Code, built_in};
use crate::gl::Command;
use crate::gl::state::Attachment;
use crate::language::Stage;

/// With a bias, moving the map back changes only a line where things touch the ground.
const LEAST_SHARE: f32 = 0.03;

/// With the map's depths pushed back by about one texel's slope, much of the picture gets brighter.
pub fn acne(case: &Case) -> Option<Diagnostic> {
    let (pass, reader, sampler) =
        case.draws().filter(|pass| !pass.is_enabled(glow::POLYGON_OFFSET_FILL)).find_map(|pass| {
            let Attachment::Texture { texture, .. } = pass.state.images.bound_framebuffer()?.depth()? else {
                return None;
            };
            case.canvas_draws().find_map(|reader| {
                let sampled = reader.state.sampled().find(|sampled| sampled.texture == Some(texture))?;
                Some((pass, reader, sampled.uniform))
            })
        })?;
    let code = reader.shader(Stage::Fragment)?;
    let reads_map = |part: &_| {
        let read = built_in(part)
            .filter(|(name, _)| name.starts_with("texture"))
            .and_then(|(_, arguments)| arguments.first()?.root_variable());
        read.is_some_and(|id| sampler.split('[').next() == Some(&*code.analysis.tree[id].name))
    };
    let place = code.parts(reads_map).first().and_then(|read| code.place(read.span));
    let end = (pass.index..reader.index)
        .find(|call| matches!(case.command(*call), Command::BindFramebuffer { .. }))?;
    let push_back =
        [switch(glow::POLYGON_OFFSET_FILL, true), Command::PolygonOffset { factor: 1.0, units: 4.0 }];
    let mended = Mend::of(case)
        .before(pass.index, push_back)
        .before(end, [switch(glow::POLYGON_OFFSET_FILL, false)])
        .picture()?;
    let pairs = mended.pixels().iter().zip(case.look.as_ref()?.picture.pixels());
    let brighter = pairs.filter(|(after, before)| {
        (0..3).any(|channel| after[channel].saturating_sub(before[channel]) > VISIBLE)
    });
    let effect = Effect::of(brighter.count(), &mended);
    let found = fill!(SHADOW_ACNE, name = sampler).at(place.unwrap_or_else(|| case.place(reader.index)));
    matches!(effect, Effect::Changes { share: LEAST_SHARE.., .. })
        .then(|| effect.proves(found.with_call("polygonOffset")))?
}
