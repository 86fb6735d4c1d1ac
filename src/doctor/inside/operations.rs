//! Operations given arguments for which they are undefined. Each is mended, to see whether the picture cares.

use super::inputs::Input;
use super::outline::Outline;
use super::survey::Survey;
use crate::diagnostic::wording::inside::*;
use crate::diagnostic::{Diagnostic, Error, Severity, Text, fill};
use crate::doctor::flow::{Holder, Read};
use crate::doctor::shader::{built_in, constant};
use crate::doctor::show;
use crate::inspect::{Mend, Replay, decode, to_bytes};
use crate::language::glsl::{Callee, Expr, ExprKind, Storage};
use crate::language::instrument::{Flag, Hazard, Page, Point, Watch};

const MOST_TRIED: usize = 8;
/// Of the samples, those that must change for the picture to count as changed.
const SHOWS: f32 = 0.01;
/// What only another driver would show is worth a note from this share on.
const MIGHT_SHOW: f32 = 0.03;
/// A channel changes when it moves by more than this, of 255.
const VISIBLE: u8 = 8;

const GETS: Text =
    Text::new("at one such pixel `{name}` is {value}", "在其中一个像素上，`{name}` 是 {value}");
const SHOWS_HERE: Text = Text::new(
    "with the nearest argument that is allowed, {share} of the pixels change colour",
    "换成最接近的合法参数后，{share} 的像素改变了颜色",
);
const HIDDEN_HERE: Text = Text::new(
    "this driver hides it, but the colour of {share} of the pixels depends on the result",
    "这个驱动掩盖了问题，但 {share} 的像素的颜色取决于这个结果",
);
const USED_HERE: Text = Text::new("used as a direction here", "在这里被当作方向使用");

pub struct Suspect<'a> {
    pub operation: &'a Expr,
    hazard: Hazard,
    operands: &'a [Expr],
}

/// What mending one operation did.
struct Mended {
    operands: [f32; 4],
    /// The share of samples that differ from the picture once it is mended.
    changed: f32,
    /// The share that differ between two mends.
    dependent: f32,
}

pub fn suspects<'a>(outline: &Outline<'a>) -> Vec<Suspect<'a>> {
    let all = outline.parts().into_iter().filter_map(|(_, operation)| {
        let (hazard, operands) = Hazard::of(operation)?;
        outline.place(operation.span).map(|_| Suspect { operation, hazard, operands })
    });
    let mut suspects: Vec<Suspect> = all.filter(|suspect| suspect.may_be_at_fault(outline)).collect();
    suspects.sort_by_cached_key(|suspect| outline.is_included(suspect.operation.span));
    suspects
}

pub fn judge(
    suspects: &[Suspect],
    outline: &Outline,
    survey: &Survey,
    replay: &mut Replay,
    looks_wrong: bool,
) -> Result<Vec<Diagnostic>, Error> {
    let tried: Vec<&Suspect> = suspects.iter().filter(|it| it.is_at_fault(survey)).take(MOST_TRIED).collect();
    if tried.is_empty() {
        return Ok(Vec::new());
    }
    let watch = Watch { points: tried.iter().map(|suspect| suspect.point()).collect(), mends: true };
    let drawn = replay.watch(survey.sampling, &watch, &[(Page::Color, Mend::None)])?.concat();
    let difference = |a: &[[u32; 4]], b: &[[u32; 4]]| {
        let bytes = |words: &[u32; 4]| decode(*words).map_or([0; 4], to_bytes);
        let differs = |(a, b): &([u8; 4], [u8; 4])| a.iter().zip(b).any(|(a, b)| a.abs_diff(*b) > VISIBLE);
        a.iter().map(bytes).zip(b.iter().map(bytes)).filter(differs).count() as f32 / survey.covered() as f32
    };
    let mut found = Vec::new();
    for (index, suspect) in tried.into_iter().enumerate() {
        let (nearest, different) = (Mend::Nearest(index), Mend::Different(index));
        let asked = [(Page::Color, nearest), (Page::Color, different), (Page::Operands, nearest)];
        let pages = replay.watch(survey.sampling, &watch, &asked)?;
        let seen: Vec<[f32; 4]> =
            pages[2].iter().filter_map(|words| decode(*words)).filter(|it| it[3] == 1.0).collect();
        let Some(&operands) = seen.get(seen.len() / 2) else { continue };
        let mended = Mended {
            operands,
            changed: difference(&drawn, &pages[0]),
            dependent: difference(&pages[0], &pages[1]),
        };
        found.extend(match suspect.hazard {
            Hazard::ShortVector => suspect.short_vector(outline, &mended, looks_wrong),
            _ => suspect.undefined(outline, survey, &mended),
        });
    }
    Ok(found)
}

impl Suspect<'_> {
    fn point(&self) -> Point {
        Point::operation(self.operation)
    }

    fn may_be_at_fault(&self, outline: &Outline) -> bool {
        let deciding = self.hazard.deciding(self.operands);
        let is_uniform =
            |it: &Expr| it.root_variable().is_some_and(|id| outline.tree[id].storage == Storage::Uniform);
        let constants: Option<Vec<Vec<f64>>> = deciding.iter().map(constant).collect();
        let is_possible = match (self.hazard, constants.as_deref()) {
            (Hazard::ShortVector, _) => deciding.iter().any(|operand| is_slope(origin(outline, operand))),
            // A rule reports a uniform of 0 in a division.
            (Hazard::ZeroDivisor, None) => !is_uniform(&deciding[0]),
            (Hazard::ZeroDivisor | Hazard::ZeroModulus, Some([below])) => below.contains(&0.0),
            (Hazard::CrossedBounds, Some([low, high])) => low.iter().zip(high).any(|(low, high)| low > high),
            (Hazard::EqualEdges, Some([low, high])) => low == high,
            (Hazard::NegativeBase, Some([base])) => base.iter().any(|base| *base < 0.0),
            _ => true,
        };
        // `clamp(0.0, 1.0, x)` is wrong wherever `x` comes from.
        let is_out_of_order = self.hazard == Hazard::CrossedBounds
            && self.operands[..2].iter().all(|operand| operand.value.is_some());
        is_out_of_order
            || is_possible && !deciding.iter().any(|operand| outline.inputs.reach(operand, Input::Doubtful))
    }

    fn share(&self, survey: &Survey) -> f32 {
        survey.now(self.point(), Flag::AT_FAULT) as f32 / survey.covered().max(1) as f32
    }

    fn is_at_fault(&self, survey: &Survey) -> bool {
        self.share(survey) >= SHOWS
            && survey.now(self.point(), Flag::AT_FAULT) > 2
            && survey.lasts(self.point(), Flag::AT_FAULT)
            && (self.hazard != Hazard::ShortVector || survey.never(self.point(), Flag::SOUND))
    }

    fn undefined(&self, outline: &Outline, survey: &Survey, mended: &Mended) -> Option<Diagnostic> {
        let (span, is_always) = (self.operation.span, survey.never(self.point(), Flag::SOUND));
        // An infinity is the same on every driver, and is often meant.
        let is_portable = matches!(self.hazard, Hazard::ZeroDivisor | Hazard::Overflow)
            || (self.hazard == Hazard::NotPositive && mended.operands[0] == 0.0);
        // Drivers agree on these two, though they need not.
        let is_mild = matches!(self.hazard, Hazard::EqualEdges | Hazard::NoAngle);
        let hidden = fill!(HIDDEN_HERE, share = show::percent(mended.dependent));
        let (severity, effect) = if mended.changed >= SHOWS && !is_mild {
            (Severity::Warning, fill!(SHOWS_HERE, share = show::percent(mended.changed)))
        } else if is_always && mended.dependent >= SHOWS && self.hazard != Hazard::Overflow {
            (if is_mild { Severity::Note } else { Severity::Warning }, hidden)
        } else if mended.dependent >= MIGHT_SHOW && !is_portable && !is_mild {
            (Severity::Note, hidden)
        } else {
            return None;
        };
        if severity == Severity::Note && outline.is_included(span) {
            return None;
        }
        let kind = match self.hazard {
            Hazard::NegativeBase => &NEGATIVE_BASE,
            Hazard::NegativeRoot => &NEGATIVE_ROOT,
            Hazard::NotPositive => &NOT_POSITIVE,
            Hazard::BeyondOne => &BEYOND_ONE,
            Hazard::NoAngle => &NO_ANGLE,
            Hazard::ZeroVector => &ZERO_VECTOR,
            Hazard::ZeroModulus | Hazard::ZeroDivisor => &ZERO_DIVISOR,
            Hazard::CrossedBounds => &CROSSED_BOUNDS,
            Hazard::EqualEdges => &EQUAL_EDGES,
            Hazard::Overflow => &OVERFLOW,
            Hazard::ShortVector => return None,
        };
        let function = built_in(self.operation).map_or("/", |(name, _)| name);
        let found = fill!(kind, function = function, share = show::percent(self.share(survey)));
        let deciding = self.hazard.deciding(self.operands).as_ptr_range();
        let values = self.operands.iter().zip(mended.operands).filter(|(operand, _)| {
            // From a macro, an operand has the whole call's text. Of a vector, one component is known.
            deciding.contains(&std::ptr::from_ref(*operand))
                && operand.value.is_none()
                && operand.span != span
                && operand.ty.is_scalar()
                && !outline.text(operand.span).contains('\n')
        });
        let values = values.map(|(operand, value)| {
            fill!(GETS, name = outline.text(operand.span), value = show::number(value))
        });
        Some(Diagnostic {
            severity,
            evidence: values.chain([effect]).collect(),
            ..found.at(outline.place(span))
        })
    }

    fn short_vector(&self, outline: &Outline, mended: &Mended, looks_wrong: bool) -> Option<Diagnostic> {
        let short = usize::from(mended.operands[1] < mended.operands[0]);
        let made = origin(outline, &self.operands[short]);
        let found = fill!(SHORT_VECTOR, length = show::number(mended.operands[short]))
            .at(outline.place(made.span)?)
            .with_related(outline.place(self.operation.span), USED_HERE);
        // A slope may be meant, and scaled up later.
        let severity = if looks_wrong { Severity::Warning } else { Severity::Note };
        (is_slope(made) && mended.dependent >= SHOWS).then_some(Diagnostic { severity, ..found })
    }
}

/// The expression that a value was last worked out by, through plain copies, arguments and results.
fn origin<'a>(outline: &Outline<'a>, mut value: &'a Expr) -> &'a Expr {
    const MOST_COPIES: usize = 8;
    for _ in 0..MOST_COPIES {
        let mut read = match &value.kind {
            ExprKind::Variable(id) => Read { holder: Holder::Variable(*id), at: value.span.start },
            ExprKind::Call { callee: Callee::Function(id), .. } => Read::at_end(Holder::Result(*id)),
            _ => break,
        };
        let mut last = outline.flow.behind(read).next_back();
        if let Some(argument) = last.filter(|write| write.line.is_none() && write.reads.len() == 1) {
            read = argument.reads[0];
            last = outline.flow.behind(read).next_back();
        }
        let Some(given) = last.and_then(|write| write.value()) else { break };
        value = given;
    }
    value
}

/// Whether a vector is put together from several readings of a function or a texture, as a gradient is.
fn is_slope(value: &Expr) -> bool {
    let mut readings = 0;
    value.walk(&mut |part| {
        let is_own = matches!(part.kind, ExprKind::Call { callee: Callee::Function(_), .. });
        let is_read =
            built_in(part).is_some_and(|(name, _)| name.starts_with("dFd") || name.starts_with("texture"));
        readings += usize::from(is_own || is_read);
    });
    readings >= 2 && !matches!(built_in(value), Some(("normalize", _)))
}
