//! The errors: the cause of the first one, without those that follow from it.

use rustc_hash::FxHashSet;

use super::case::{Case, Drawn};
use super::log::Slot;
use super::rules;
use crate::diagnostic::wording::doctor::NULL_BOUND;
use crate::diagnostic::wording::gl::*;
use crate::diagnostic::wording::lint::HIDDEN_VARIABLE;
use crate::diagnostic::{Diagnostic, Kind, Place, Severity, Text, fill};
use crate::gl::pixels::pixel_size;
use crate::gl::{Command, ObjectKind, Pixels};

const REFUSED: Text = Text::new("WebGL refuses `{call}`: {why}", "WebGL 拒绝了 `{call}`：{why}");

const OVERRUNS: Text = Text::new(
    "a browser either refuses `{call}` or reads zeros for it: {why}",
    "浏览器要么拒绝 `{call}`，要么为它读出 0：{why}",
);

const FIRST_BOUND: Text = Text::new("first bound here", "第一次在这里绑定");

const OTHER_TARGET: Text = Text::new("this binds to another target", "这里绑定到的是另一个目标");
const FILLED_LATER: Text =
    Text::new("its data comes here, after the draw", "它的数据在这里才送来，已经晚于绘制");
const NEVER_FILLED: Text =
    Text::new("it is bound here, and never given data", "它在这里绑定，却始终没有得到数据");

const POINTS_TO: Text =
    Text::new("the other calls suggest that a `{call}` is missing", "从其他调用来看，缺少的是一次 `{call}`");

/// Refusals for a call's own arguments. No earlier fault can cause them.
const INDEPENDENT: &[&Kind] = &[&INVALID_ENUM, &NEEDS_ES3, &WRONG_SETTER, &WRONG_LENGTH];
const MOST_INDEPENDENT: usize = 4;

/// `built` holds the findings of compiling and linking.
pub fn causes(case: &Case, built: &[(usize, Diagnostic)]) -> Vec<Diagnostic> {
    let refusal = |call: &usize| case.calls[*call].fault().map(|refusal| (*call, refusal));
    let trusted = case.unsupported.map_or(usize::MAX, |(call, _)| call);
    let mut refusals = case.refused.iter().filter(|call| **call < trusted).filter_map(refusal).peekable();
    let failed = || built.iter().filter(|(_, finding)| finding.is_error());
    let first_refusal = refusals.next_if(|(call, _)| failed().all(|(failure, _)| call < failure));
    let mut found: Vec<Diagnostic> = match first_refusal {
        Some((call, refusal)) => vec![cause(case, call, refusal, built)],
        None => Vec::new(),
    };
    // An error about the calls that built a program follows from any error before it.
    for (_, failure) in failed() {
        if failure.call.is_none() || found.is_empty() {
            found.push(failure.clone());
        }
    }
    if found.is_empty() && case.look.is_none() {
        // The program may have asked whether its framebuffer is complete, and stopped at the answer.
        let asked = case.log.all(Slot::Setting("checkFramebufferStatus")).last();
        let cause = asked.and_then(|call| {
            rules::behind_refusal(case, *call, |kind| kind.code == INCOMPLETE_FRAMEBUFFER.code)
        });
        found.extend(cause.map(|cause| Diagnostic { severity: Severity::Error, ..cause }));
    }
    let mut lines = FxHashSet::from_iter(first_refusal.map(|(call, _)| &case.calls[call].site));
    let independent = refusals
        .filter(|(call, refusal)| refusal.is_any(INDEPENDENT) && lines.insert(&case.calls[*call].site));
    found.extend(independent.take(MOST_INDEPENDENT).map(|(_, refusal)| refusal.clone()));
    found
}

/// Whether something was refused, and none of it can have changed the picture, as with `enable(TEXTURE_2D)`.
pub fn are_harmless(case: &Case) -> bool {
    let harmless =
        |call: &usize| matches!(case.command(*call), Command::Enable { .. } | Command::Disable { .. });
    !case.refused.is_empty() && case.refused.iter().all(harmless)
}

fn cause(case: &Case, call: usize, refusal: &Diagnostic, built: &[(usize, Diagnostic)]) -> Diagnostic {
    let drawn = case.kept.iter().find(|drawn| drawn.index == call);
    let is_cause = |lint: &Diagnostic| {
        lint.code == refusal.code || (refusal.is(&NO_COLOR_OUTPUT) && lint.is(&HIDDEN_VARIABLE))
    };
    let lint = || built.iter().find(|(_, lint)| is_cause(lint)).map(|(_, lint)| lint.clone());
    let deeper = null_bound(case, call, refusal)
        .or_else(|| rules::behind_refusal(case, call, |kind| refusal.is(kind)))
        .or_else(lint);
    match deeper {
        Some(deeper) => {
            // WebGL lets a browser read zeros past the end of a buffer instead.
            let overruns = drawn.is_some() && refusal.is_any(&[&SHORT_BUFFER, &EMPTY_BUFFER]);
            let objection = if overruns { OVERRUNS } else { REFUSED };
            Diagnostic { severity: Severity::Error, ..deeper }.with_evidence(fill!(
                objection,
                call = case.name(call),
                why = refusal.message
            ))
        }
        None => match better_fix(case, call, drawn, refusal) {
            Some(fix) if refusal.call.as_deref() == Some(fix) => refusal.clone(),
            Some(fix) => refusal.clone().with_evidence(fill!(POINTS_TO, call = fix)).with_call(fix),
            None => {
                let mut found = refusal.clone();
                found.related.extend(other_lines(case, call, drawn, refusal));
                found
            }
        },
    }
}

/// Nothing is bound because the call that binds was given null, and not because it was left out.
fn null_bound(case: &Case, call: usize, refusal: &Diagnostic) -> Option<Diagnostic> {
    let bind = refusal.call.as_deref().filter(|_| refusal.is(&NOTHING_BOUND))?;
    let kinds = [ObjectKind::Buffer, ObjectKind::Texture, ObjectKind::Framebuffer, ObjectKind::Renderbuffer];
    let kind = kinds.into_iter().find(|kind| rules::bind_call(*kind) == bind)?;
    let start = Some(case.frame.start).filter(|start| *start <= call);
    let since = start.max(case.draws_in(0..call).last().copied()).unwrap_or(0);
    let recent = (since..call).rev().find(|earlier| kind_bound_by(case.command(*earlier)) == Some(kind));
    // The first call for a binding point cannot be there to unbind something.
    let binding =
        recent.or_else(|| first_range(case).filter(|first| *first < call && kind == ObjectKind::Buffer))?;
    let waiting = case.objects(kind).any(|(object, made)| made < call && !case.log.has(Slot::Filled(object)));
    let create = kind.create_call();
    (case.command(binding).selected().is_none() && !waiting).then(|| {
        fill!(NULL_BOUND, bind = bind, call = case.name(call), create = create)
            .at(case.place(binding))
            .with_call(create)
    })
}

/// An earlier or later call that the refusal may be the fault of.
fn other_lines(
    case: &Case,
    call: usize,
    drawn: Option<&Drawn>,
    refusal: &Diagnostic,
) -> Option<(Place, Text)> {
    let (other, role) = if refusal.is(&WRONG_TARGET) {
        (*case.log.all(Slot::Selected(case.command(call).selected()?)).first()?, FIRST_BOUND)
    } else if refusal.is(&NOTHING_BOUND) {
        let is_bind = |earlier: &usize| Some(case.name(*earlier)) == refusal.call.as_deref();
        ((0..call).rev().find(is_bind).filter(|bind| case.command(*bind).selected().is_some())?, OTHER_TARGET)
    } else if refusal.is(&EMPTY_BUFFER) {
        let buffer = drawn?.buffer_inputs().find(|input| input.data.is_empty())?.buffer.into();
        match case.log.within(Slot::Filled(buffer), call..case.calls.len()).first() {
            Some(filled) => (*filled, FILLED_LATER),
            None => (*case.log.all(Slot::Selected(buffer)).first()?, NEVER_FILLED),
        }
    } else {
        return None;
    };
    Some((case.place(other), role))
}

fn kind_bound_by(command: &Command) -> Option<ObjectKind> {
    use Command::*;
    Some(match command {
        BindBuffer { .. } | BindBufferBase { .. } | BindBufferRange { .. } => ObjectKind::Buffer,
        BindTexture { .. } => ObjectKind::Texture,
        BindFramebuffer { .. } => ObjectKind::Framebuffer,
        BindRenderbuffer { .. } => ObjectKind::Renderbuffer,
        _ => return None,
    })
}

/// The first call that binds a buffer for a uniform block.
fn first_range(case: &Case) -> Option<usize> {
    Some(case.log.slots(|slot| matches!(slot, Slot::Range(_))).first()?.1[0])
}

/// Where a refusal's words are right but offer several fixes, the one that the other calls point to.
fn better_fix(case: &Case, call: usize, drawn: Option<&Drawn>, refusal: &Diagnostic) -> Option<&'static str> {
    match case.command(call) {
        Command::TexImage2D { width, height, format, data_type, pixels: Pixels::Data(pixels), .. }
        | Command::TexSubImage2D { width, height, format, data_type, pixels: Pixels::Data(pixels), .. }
            if refusal.is(&SHORT_PIXELS) =>
        {
            (*width as usize * *height as usize * pixel_size(*format, *data_type) == pixels.len())
                .then_some("pixelStorei")
        }
        _ if refusal.is(&NO_BLOCK_BUFFER) => first_range(case).map(|first| case.name(first)).or_else(|| {
            // A buffer with room for several blocks is meant to be bound a part at a time.
            let (vertices, block) = (&drawn?.state.vertices, drawn?.interface()?.blocks.first()?);
            (vertices.data(vertices.bound(glow::UNIFORM_BUFFER)?).len() >= 2 * block.size)
                .then_some("bindBufferRange")
        }),
        // That binds it to the target too, and the block needs it anyway.
        Command::BufferData { target: glow::UNIFORM_BUFFER, .. }
        | Command::BufferDataSize { target: glow::UNIFORM_BUFFER, .. }
            if refusal.is(&NOTHING_BOUND) =>
        {
            first_range(case).is_none().then_some("bindBufferBase")
        }
        _ if refusal.is(&FEEDBACK_LOOP) => {
            // Whichever side was not chosen afresh for this draw is the one that was forgotten.
            let previous = case.draws_in(0..call).last().map_or(0, |draw| *draw);
            let since = previous.max(case.first_frame.start.min(call))..call;
            let fresh = |slot| !case.log.within(slot, since.clone()).is_empty();
            let stale_unit =
                drawn?.state.sampled().any(|sampled| !fresh(Slot::Unit(sampled.unit, sampled.target)));
            (fresh(Slot::Setting("bindFramebuffer")) && stale_unit).then_some("bindTexture")
        }
        _ => None,
    }
}
