//! Depth, stencil and culling that leave a picture, with the wrong things in front.

use crate::diagnostic::wording::doctor::*;
use crate::diagnostic::{Diagnostic, fill};
use crate::doctor::camera::{Camera, transforms};
use crate::doctor::case::{Case, Drawn};
use crate::doctor::log::Slot;
use crate::doctor::mend::{Effect, Mend, SPARE_ID, switch};
use crate::doctor::shader::Code;
use crate::doctor::show::{self, THE_DRAW};
use crate::gl::{Canvas, Command, Object, Renderbuffer};
use crate::language::Stage;
use glow::{DEPTH_BUFFER_BIT, DEPTH_TEST, LEQUAL, LESS, RENDERBUFFER, STENCIL_TEST};

fn has_depth(drawn: &Drawn) -> bool {
    drawn
        .state
        .images
        .bound_framebuffer()
        .map_or(drawn.state.canvas.depth, |framebuffer| framebuffer.depth().is_some())
}

fn has_camera(case: &Case, drawn: &Drawn) -> bool {
    transforms(case, drawn).iter().any(|transform| Camera::of(transform.matrix).is_some())
}

fn at_setting(found: Diagnostic, case: &Case, slot: Slot, drawn: &Drawn) -> Diagnostic {
    found.at(case.place_of(slot, drawn)).with_related(case.place(drawn.index), THE_DRAW)
}

pub fn no_buffer(case: &Case, drawn: &Drawn) -> Option<Diagnostic> {
    (drawn.is_enabled(DEPTH_TEST) && !has_depth(drawn)).then_some(())?;
    let Some(framebuffer) = drawn.target() else {
        let found = at_setting(fill!(CANVAS_WITHOUT_DEPTH), case, Slot::Switch(DEPTH_TEST), drawn)
            .with_call("getContext");
        return Mend::of(case).on_canvas(|canvas| Canvas { depth: true, ..canvas }).effect().confirms(found);
    };
    // Passes that each cover the whole target need none.
    let is_cleared = case.log.has(Slot::Cleared(Some(framebuffer), DEPTH_BUFFER_BIT));
    let is_first = case.draws().find(|other| other.target() == drawn.target())?.index == drawn.index;
    let has_shapes = case.draws().any(|other| {
        other.target() == drawn.target()
            && (other.is_solid() || is_cleared && !transforms(case, other).is_empty())
    });
    (is_first && (has_shapes || is_cleared && drawn.state.sampled().next().is_none())).then_some(())?;
    let (spare, (width, height)) = (Renderbuffer(SPARE_ID), drawn.state.target_size());
    let attach = [
        Command::Create { object: spare.into() },
        Command::BindRenderbuffer { target: RENDERBUFFER, renderbuffer: Some(spare) },
        Command::RenderbufferStorage {
            target: RENDERBUFFER,
            internal_format: glow::DEPTH_COMPONENT16,
            width,
            height,
        },
        Command::FramebufferRenderbuffer {
            target: glow::FRAMEBUFFER,
            attachment: glow::DEPTH_ATTACHMENT,
            renderbuffer_target: RENDERBUFFER,
            renderbuffer: Some(spare),
        },
        Command::Clear { mask: DEPTH_BUFFER_BIT },
    ];
    let found = fill!(NO_DEPTH_BUFFER, framebuffer = Object::from(framebuffer)).at(case.place(drawn.index));
    Mend::of(case).before(drawn.index, attach).effect().confirms(found.with_call("framebufferRenderbuffer"))
}

pub fn no_stencil_buffer(case: &Case, drawn: &Drawn) -> Option<Diagnostic> {
    let state = &drawn.state;
    let has_one = state
        .images
        .bound_framebuffer()
        .map_or(state.canvas.stencil, |framebuffer| framebuffer.stencil().is_some());
    (drawn.is_enabled(STENCIL_TEST) && !has_one && state.pipeline.stencil[0].test.0 != glow::ALWAYS)
        .then_some(())?;
    let found = at_setting(
        fill!(NO_STENCIL_BUFFER, target = show::target(drawn.target())),
        case,
        Slot::Switch(STENCIL_TEST),
        drawn,
    );
    match drawn.target() {
        Some(_) => Some(found.with_call("framebufferRenderbuffer")),
        None => Mend::of(case)
            .on_canvas(|canvas| Canvas { stencil: true, ..canvas })
            .effect()
            .confirms(found.with_call("getContext")),
    }
}

/// A buffer that outlives the frame is cleared while writing to it is off.
pub fn clear_masked(case: &Case) -> Option<Diagnostic> {
    case.log.within(Slot::Setting("clear"), case.shown.clone()).iter().take(8).find_map(|&clear| {
        [("depthMask", DEPTH_BUFFER_BIT, "DEPTH"), ("stencilMask", glow::STENCIL_BUFFER_BIT, "STENCIL")]
            .into_iter()
            .find_map(|(call, bit, what)| {
                let set = case
                    .log
                    .last_before(Slot::Setting(call), clear)
                    .filter(|_| case.command(clear).cleared_bits() & bit != 0)?;
                let lifted = match case.command(set) {
                    Command::DepthMask { write: false } => Command::DepthMask { write: true },
                    Command::StencilMask { mask: 0 } => Command::StencilMask { mask: u32::MAX },
                    _ => return None,
                };
                let found = fill!(CLEAR_MASKED, what = what, call = call)
                    .at(case.place(clear))
                    .with_related(case.place(set), show::SET_HERE);
                Mend::of(case)
                    .before(clear, [lifted])
                    .after(clear, [case.command(set).clone()])
                    .effect()
                    .proves(found.with_call(call))
            })
    })
}

fn is_opaque_solid(drawn: &Drawn) -> bool {
    drawn.is_solid() && !drawn.is_enabled(glow::BLEND) && has_depth(drawn)
}

pub fn not_written(case: &Case, drawn: &Drawn) -> Option<Diagnostic> {
    let writes = |other: &Drawn| other.target() == drawn.target() && other.state.pipeline.depth_mask;
    (drawn.is_enabled(DEPTH_TEST) && !case.draws().any(writes) && is_opaque_solid(drawn)).then_some(())?;
    let found =
        at_setting(fill!(DEPTH_NOT_WRITTEN), case, Slot::Setting("depthMask"), drawn).with_call("depthMask");
    Mend::of(case).before(drawn.index, [Command::DepthMask { write: true }]).effect().proves(found)
}

/// A solid shape, or a scene that a camera sees, is drawn with the test off, and the test would matter.
pub fn not_tested(case: &Case) -> Option<Diagnostic> {
    let is_in_scene = |drawn: &Drawn| {
        let is_cleared = case.log.has(Slot::Cleared(drawn.target(), DEPTH_BUFFER_BIT));
        is_cleared && !drawn.is_enabled(glow::BLEND) && has_depth(drawn) && has_camera(case, drawn)
    };
    let is_turned =
        |drawn: &&Drawn| !case.ever_enables(DEPTH_TEST) && (is_opaque_solid(drawn) || is_in_scene(drawn));
    let drawn = case.draws().find(is_turned)?;
    let clear = case.log.last_before(Slot::Cleared(drawn.target(), DEPTH_BUFFER_BIT), drawn.index);
    let found = match clear {
        Some(clear) => {
            fill!(DEPTH_TEST_OFF).at(case.place(clear)).with_related(case.place(drawn.index), THE_DRAW)
        }
        None => fill!(DEPTH_NOT_TESTED).at(Some(case.place(drawn.index)).filter(|_| case.is_script())?),
    };
    let on = [switch(DEPTH_TEST, true), Command::DepthFunc { comparison: LEQUAL }];
    let mend = case
        .draws()
        .filter(is_turned)
        .fold(Mend::of(case), |mend, drawn| mend.around(drawn, &on, &[switch(DEPTH_TEST, false)]));
    // With no camera, either end of z may be meant as the front.
    let is_seen_in_depth =
        clear.is_some() || transforms(case, drawn).iter().any(|transform| transform.side == 4);
    is_seen_in_depth.then(|| mend.effect().proves(found.with_call("enable")))?
}

/// A flat thing is drawn over another at the same depth, or a sky on the far plane.
pub fn tied(case: &Case, drawn: &Drawn) -> Option<Diagnostic> {
    (case.is_script()
        && drawn.is_enabled(DEPTH_TEST)
        && drawn.state.pipeline.depth_func == LESS
        && has_depth(drawn))
    .then_some(())?;
    let earlier = || {
        case.draws()
            .take_while(|other| other.index < drawn.index)
            .filter(|other| other.target() == drawn.target())
    };
    let is_sky = drawn.state.sampled().any(|sampled| sampled.target == glow::TEXTURE_CUBE_MAP);
    let is_second_pass = || {
        earlier().any(|other| {
            other.draw == drawn.draw && other.state.programs.current != drawn.state.programs.current
        })
    };
    (is_sky
        || earlier().next().is_some() && (!has_camera(case, drawn) || !drawn.is_solid() || is_second_pass()))
    .then_some(())?;
    let comparison = |comparison| [Command::DepthFunc { comparison }];
    let effect =
        Mend::of(case).before(drawn.index, comparison(LEQUAL)).after(drawn.index, comparison(LESS)).effect();
    let found = fill!(SAME_DEPTH)
        .at(case.place(drawn.index))
        .with_related(case.place_of(Slot::Switch(DEPTH_TEST), drawn), show::SET_HERE);
    matches!(effect, Effect::Changes { share: 0.005.., .. })
        .then(|| effect.proves(found.with_call("depthFunc")))?
}

/// Without culling, the same pixels are covered and most of them change: the faces that were dropped are in front.
pub fn inside_out(case: &Case) -> Option<Diagnostic> {
    let culls = |drawn: &&Drawn| {
        drawn.is_enabled(glow::CULL_FACE) && drawn.is_enabled(DEPTH_TEST) && is_opaque_solid(drawn)
    };
    let (look, drawn) = (case.look.as_ref().filter(|_| case.is_script())?, case.canvas_draws().find(culls)?);
    // An outline is drawn from back faces on purpose, beside a draw from the front ones.
    let alike = |other: &Drawn| {
        (other.state.pipeline.cull_face, other.state.pipeline.front_face)
            == (drawn.state.pipeline.cull_face, drawn.state.pipeline.front_face)
    };
    (case.canvas_draws().all(alike) && drawn.shader(Stage::Fragment)?.discard().is_none()).then_some(())?;
    let mut mend = Mend::of(case);
    for drawn in case.canvas_draws().filter(culls) {
        mend = mend.around(drawn, &[switch(glow::CULL_FACE, false)], &[switch(glow::CULL_FACE, true)]);
    }
    let mended = mend.picture()?;
    let shown =
        || look.picture.pixels().iter().zip(mended.pixels()).filter(|(pixel, _)| **pixel != look.background);
    let changed = shown().filter(|(pixel, mended)| !crate::doctor::look::alike(**pixel, **mended)).count();
    // From inside one shape of many, its back faces would cover the background as well.
    let pairs = look.picture.pixels().iter().zip(mended.pixels());
    let covered = pairs.filter(|(pixel, mended)| **pixel == look.background && pixel != mended).count();
    (covered * 50 < changed).then_some(())?;
    let pipeline = &drawn.state.pipeline;
    let slot = match (pipeline.cull_face, pipeline.front_face) {
        (glow::BACK, glow::CCW) => Slot::Switch(glow::CULL_FACE),
        (glow::BACK, _) => Slot::Setting("frontFace"),
        _ => Slot::Setting("cullFace"),
    };
    (changed * 4 > shown().count()).then(|| {
        Effect::of(changed, &mended)
            .proves(at_setting(fill!(INSIDE_OUT), case, slot, drawn).with_call("frontFace"))
    })?
}
