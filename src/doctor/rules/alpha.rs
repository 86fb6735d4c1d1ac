//! Alpha and blending, within the canvas and against the page behind it.

use super::texels::upload;
use crate::diagnostic::wording::doctor::*;
use crate::diagnostic::{Diagnostic, fill};
use crate::doctor::case::{Case, Drawn};
use crate::doctor::log::Slot;
use crate::doctor::mend::{Effect, Mend, VISIBLE, colors_of, switch};
use crate::doctor::shader::Code;
use crate::doctor::show::{self, THE_DRAW};
use crate::gl::{Command, Object, Pixels};
use crate::language::Stage;
use crate::language::glsl::{BinaryOp, ExprKind};
use glow::{BLEND, ONE, ONE_MINUS_SRC_ALPHA, SRC_ALPHA};

const MOST_DRAWS: usize = 8;
const FACTORS: Slot = Slot::Setting("blendFunc");

fn factors(drawn: &Drawn) -> Option<[u32; 2]> {
    let [source, destination, ..] = drawn.state.pipeline.blend_factors;
    drawn.is_enabled(BLEND).then_some([source, destination])
}

fn at_factors(found: Diagnostic, case: &Case, drawn: &Drawn) -> Diagnostic {
    found
        .at(case.place_of(FACTORS, drawn))
        .with_related(case.place(drawn.index), THE_DRAW)
        .with_call("blendFunc")
}

pub fn swapped_factors(case: &Case, drawn: &Drawn) -> Option<Diagnostic> {
    (factors(drawn)? == [ONE_MINUS_SRC_ALPHA, SRC_ALPHA])
        .then(|| at_factors(fill!(FACTORS_SWAPPED), case, drawn))
}

pub fn writes_depth(case: &Case) -> Option<Diagnostic> {
    let blends = |drawn: &&Drawn| {
        let pipeline = &drawn.state.pipeline;
        factors(drawn).is_some_and(|[_, destination]| matches!(destination, ONE | ONE_MINUS_SRC_ALPHA))
            && drawn.is_enabled(glow::DEPTH_TEST)
            && pipeline.depth_mask
            && pipeline.depth_func != glow::ALWAYS
    };
    let draws: Vec<_> = case.canvas_draws().filter(blends).take(MOST_DRAWS).collect();
    let colors = colors_of(case, &draws)?;
    let is_see_through = |drawn: &Drawn, color: &Option<[f32; 4]>| {
        color.is_some_and(|color| color[3] < 0.9 || drawn.state.pipeline.blend_factors[1] == ONE)
    };
    let suspects: Vec<_> = draws
        .into_iter()
        .zip(colors)
        .filter(|(drawn, colors)| colors.iter().any(|color| is_see_through(drawn, color)))
        .collect();
    suspects.first()?;
    let mask = |write| [Command::DepthMask { write }];
    let mended = suspects
        .iter()
        .fold(Mend::of(case), |mend, (drawn, _)| {
            mend.before(drawn.index, mask(false)).after(drawn.index, mask(true))
        })
        .picture()?;
    let changed: Vec<bool> =
        mended.distances(case.look.as_ref()?.picture).map(|distance| distance > VISIBLE).collect();
    suspects.iter().find_map(|(drawn, colors)| {
        let hiding = || {
            colors.iter().zip(&changed).filter(|(color, changed)| **changed && is_see_through(drawn, color))
        };
        let (hidden, clear) = (
            hiding().count(),
            hiding().filter(|(color, _)| color.is_some_and(|color| color[3] < 0.1)).count(),
        );
        // Tinted glass that hides a sliver of itself is good enough.
        (Effect::of(clear, &mended) != Effect::None || hidden * 100 > changed.len()).then_some(())?;
        Effect::of(hidden, &mended)
            .proves(fill!(CLEAR_WRITES_DEPTH).at(case.place(drawn.index)).with_call("depthMask"))
    })
}

/// Whether the draw reads an image with a texel whose alpha passes the test, and which.
fn reads_alpha(case: &Case, drawn: &Drawn, test: fn(u8) -> bool) -> Option<(Object, usize)> {
    drawn.state.sampled().find_map(|sampled| {
        let (filled, Command::TexImage2D { pixels: Pixels::Image(image), format: glow::RGBA, .. }) =
            upload(case, drawn, sampled)?
        else {
            return None;
        };
        image
            .rgba
            .as_chunks::<4>()
            .0
            .iter()
            .step_by(7)
            .any(|texel| test(texel[3]))
            .then_some((sampled.texture?.into(), filled))
    })
}

/// Blending is never on, and a see-through colour lands on something.
pub fn ignored(case: &Case) -> Option<Diagnostic> {
    let look = case.look.as_ref().filter(|_| case.is_script() && !case.ever_enables(BLEND))?;
    let has_holes = look.background[3] == 255 && look.share(|pixel| pixel[3] < 230) > 0.005;
    let may_show = |drawn: &&Drawn| {
        let has_tint = || {
            drawn.uniforms().any(|(uniform, _, numbers)| {
                crate::doctor::names::is_color(&uniform.name)
                    && matches!(numbers.as_deref(), Some([_, _, _, 0.05..0.9]))
            })
        };
        has_holes
            || (look.background[3] == 255 || case.canvas_draws().nth(1).is_some())
                && (has_tint() || reads_alpha(case, drawn, |alpha| alpha < 128).is_some())
    };
    let draws: Vec<_> = case.canvas_draws().filter(may_show).take(MOST_DRAWS).collect();
    let colors = colors_of(case, &draws)?;
    // A colour with no alpha anywhere is another fault.
    let is_see_through = |colors: &[Option<[f32; 4]>]| {
        colors.iter().flatten().any(|color| color[3] < 0.9)
            && colors.iter().flatten().any(|color| color[3] > 0.0)
    };
    let (drawn, _) = draws.into_iter().zip(colors).find(|(_, colors)| is_see_through(colors))?;
    let (written, draw) = (drawn.shader(Stage::Fragment)?.result(), case.place(drawn.index));
    let found = match written.filter(|_| reads_alpha(case, drawn, |alpha| alpha < 230).is_none()) {
        Some(written) => fill!(ALPHA_IGNORED).at(written).with_related(draw, THE_DRAW),
        None => fill!(ALPHA_IGNORED).at(draw),
    };
    let over = Command::BlendFuncSeparate {
        source: SRC_ALPHA,
        destination: ONE_MINUS_SRC_ALPHA,
        source_alpha: ONE,
        destination_alpha: ONE_MINUS_SRC_ALPHA,
    };
    Mend::of(case)
        .around(drawn, &[switch(BLEND, true), over], &[switch(BLEND, false)])
        .effect()
        .proves(found.with_call("enable"))
}

pub fn not_premultiplied(case: &Case, drawn: &Drawn) -> Option<Diagnostic> {
    (case.is_script() && factors(drawn)? == [ONE, ONE_MINUS_SRC_ALPHA]).then_some(())?;
    let colors: Vec<_> =
        colors_of(case, &[drawn])?.concat().into_iter().flatten().filter(|color| color[3] < 0.9).collect();
    let too_bright =
        colors.iter().filter(|color| color[0].max(color[1]).max(color[2]) > color[3].max(0.0) + 0.1).count();
    (too_bright > 32 && too_bright * 10 > colors.len())
        .then(|| at_factors(fill!(NOT_PREMULTIPLIED), case, drawn))
}

pub fn premultiplied_twice(case: &Case, drawn: &Drawn) -> Option<Diagnostic> {
    (factors(drawn)? == [SRC_ALPHA, ONE_MINUS_SRC_ALPHA]).then_some(())?;
    let (texture, filled) = reads_alpha(case, drawn, |alpha| (32..224).contains(&alpha))?;
    case.log.last_before(Slot::Setting("pixelStorei"), filled)?;
    let divisions = drawn.shader(Stage::Fragment)?.parts(|part| {
        matches!(
            part.kind,
            ExprKind::Binary(BinaryOp::Divide, ..) | ExprKind::Assign(Some(BinaryOp::Divide), ..)
        )
    });
    (divisions.is_empty() && case.recording.state_before(filled).images.unpack.premultiply)
        .then(|| at_factors(fill!(PREMULTIPLIED_TWICE, texture = texture), case, drawn))
}

/// What a page makes of a canvas that is not opaque.
pub fn against_page(case: &Case) -> Option<Diagnostic> {
    let (page, look, canvas) = (case.page?, case.look.as_ref()?, case.end.canvas);
    (canvas.alpha && page.backdrop.iter().any(|channel| *channel > 64)).then_some(())?;
    let glares = |pixel: [u8; 4]| {
        canvas.premultiplied_alpha
            && pixel[..3].iter().any(|channel| channel.saturating_sub(pixel[3]) > 32)
            && pixel[..3] != [255; 3]
    };
    let glaring = |color: [u8; 4]| {
        fill!(BRIGHTER_THAN_ALPHA, color = show::numbers(&color.map(|channel| f32::from(channel) / 255.0)))
    };
    if glares(look.background) && look.share(|pixel| pixel == look.background) > 0.05 {
        let clear = *case.log.all(Slot::Cleared(None, glow::COLOR_BUFFER_BIT)).last()?;
        let set = case.log.last_before(Slot::Setting("clearColor"), clear)?;
        return Some(glaring(look.background).at(case.place(set)).with_call("clearColor"));
    }
    let share = look.share(|pixel| pixel[3] < 240);
    let faintest =
        look.drawn().map(|(_, pixel)| pixel).min_by_key(|pixel| pixel[3]).filter(|_| share > 0.01)?;
    if let Some(drawn) = case.canvas_draws().rfind(|drawn| drawn.is_enabled(BLEND)) {
        let found = fill!(
            PAGE_SHOWS_THROUGH,
            alpha = show::number(f32::from(faintest[3]) / 255.0),
            share = show::percent(share)
        );
        return (look.background[3] == 255 && drawn.state.pipeline.blend_factors[2] != ONE)
            .then(|| at_factors(found, case, drawn));
    }
    let (_, pixel) = look
        .drawn()
        .find(|(_, pixel)| glares(*pixel) && pixel[3] > 0)
        .filter(|_| look.share_of_drawn(glares) > 0.25)?;
    Some(glaring(pixel).at(case.canvas_draws().next_back()?.shader(Stage::Fragment)?.result()))
}
