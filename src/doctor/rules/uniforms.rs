//! Uniforms that are never set, set at the wrong moment, or set to a value that cannot work.

use super::suspicion;
use crate::diagnostic::wording::doctor::*;
use crate::diagnostic::{Diagnostic, Place, Severity, Text, fill, nearest};
use crate::doctor::case::{Case, Drawn};
use crate::doctor::divisions::{is_global, sure_divisor};
use crate::doctor::log::Slot;
use crate::doctor::mend::{Effect, Mend};
use crate::doctor::names;
use crate::doctor::shader::{Code, scales_bytes};
use crate::doctor::show::{self, DECLARED, THE_DRAW};
use crate::gl::{ActiveUniform, Canvas, Command, Form, Setter};
use crate::language::Stage;
use crate::language::glsl::Storage;

const SET_HERE: Text = Text::new("set here", "在这里才设置");
const NOT_THERE: Text = Text::new("the shader has no `{typed}`", "着色器里没有 `{typed}`");
const SET_TO: Text = Text::new("`{name}` is set to {value}", "`{name}` 被设成了 {value}");
const DIVIDES: Text = Text::new("the shader divides by it here", "着色器在这里除以它");
const LIKE_USUAL: Text = Text::new(
    "did you mean `{usual}`? A shader file is given that one without asking",
    "你是想写 `{usual}` 吗？直接运行着色器文件时，它会被自动设置",
);

const USUAL: [&str; 3] = ["u_resolution", "u_time", "u_mouse"];

pub fn unset(case: &Case, drawn: &Drawn) -> Option<Diagnostic> {
    let unset = drawn.uniforms().filter(|(uniform, _, value)| value.is_none() && !uniform.is_sampler());
    unset
        .filter_map(|(uniform, slot, _)| why_unset(case, drawn, uniform, slot))
        .min_by_key(|found| found.severity)
}

fn why_unset(case: &Case, drawn: &Drawn, uniform: &ActiveUniform, slot: Slot) -> Option<Diagnostic> {
    let name = &uniform.name;
    if let Some(earlier) = case.log.last_before(slot, drawn.index) {
        let setter = case.name(earlier);
        return Some(
            fill!(SET_TOO_EARLY, name = name, setter = setter).at(case.place(earlier)).with_call(setter),
        );
    }
    if let Some(&later) = case.log.all(slot).first() {
        let setter = case.name(later);
        let found = fill!(SET_TOO_LATE, name = name, setter = setter).at(case.place(drawn.index));
        // A draw in the set-up may only be there to warm the driver up.
        let cleared = Slot::Cleared(drawn.target(), glow::COLOR_BUFFER_BIT);
        let matters = case.log.within(cleared, drawn.index..case.calls.len()).is_empty();
        return matters.then(|| found.with_related(case.place(later), SET_HERE).with_call(setter));
    }
    never_set(case, drawn, uniform)
}

/// No call sets the uniform at any time. Its name may be misspelt, or its location asked for and not used.
fn never_set(case: &Case, drawn: &Drawn, uniform: &ActiveUniform) -> Option<Diagnostic> {
    let (name, program) = (&uniform.name, drawn.state.programs.current?);
    let declared = drawn.shaders().find_map(|shader| shader.declaration(name));
    let is_unknown = |typed: &str| drawn.shaders().all(|shader| shader.global(typed).is_none());
    let misspelt = case
        .failed_lookups("getUniformLocation")
        .find(|(_, asked, typed)| *asked == program && is_unknown(typed) && is_misspelling(typed, name));
    let asked = case.log.all(Slot::Setting("getUniformLocation")).iter().find(|call| {
        matches!(case.command(**call), Command::GetUniformLocation { program: of, name: asked, .. }
            if *of == program && asked.split('[').next() == name.split('[').next())
    });
    if let Some((call, _, typed)) = misspelt.filter(|_| asked.is_none()) {
        let found = fill!(MISSPELT_UNIFORM, typed = typed, name = name).at(case.place(call));
        return Some(found.with_related(declared, DECLARED).with_call("getUniformLocation"));
    }
    let setter = setter(case, uniform)?;
    let found = fill!(NEVER_SET, name = name, setter = setter).with_call(setter);
    let found = match asked {
        // A helper asks for every location, far from where the values are set.
        Some(_) if case.log.has(Slot::Setting("getActiveUniform")) => {
            found.at(case.place(drawn.index)).with_related(declared.clone(), DECLARED)
        }
        Some(call) => found.at(case.place(*call)).with_related(declared.clone(), DECLARED),
        None => {
            let usual = USUAL.into_iter().find(|usual| !names::is_usual(name) && is_misspelling(name, usual));
            let found = found.at(declared.clone().unwrap_or_else(|| case.place(drawn.index)));
            usual
                .into_iter()
                .fold(found, |found, usual| found.with_evidence(fill!(LIKE_USUAL, usual = usual)))
        }
    };
    let stray = case.failed_lookups("getUniformLocation").find(|(_, of, typed)| {
        *of == program && asked.is_none() && is_unknown(typed) && !names::is_usual(typed)
    });
    let found = stray.into_iter().fold(found, |found, (call, _, typed)| {
        let missing = fill!(NOT_THERE, typed = typed);
        if case.is_script() {
            found.at(case.place(call)).with_related(declared.clone(), DECLARED).with_evidence(missing)
        } else {
            found.with_related(case.place(call), missing)
        }
    });
    weigh_unset(case, drawn, uniform, asked.is_some(), found)
}

/// 0 may be the right value, unless the program meant to set another or nothing can be done with 0.
fn weigh_unset(
    case: &Case,
    drawn: &Drawn,
    uniform: &ActiveUniform,
    is_asked_for: bool,
    found: Diagnostic,
) -> Option<Diagnostic> {
    let name = &uniform.name;
    let needed = uniform.ty.columns > 1
        || names::is_resolution(name)
        || names::is_time(name)
        || division(drawn, name).is_some();
    // A helper that asks for every location says nothing by asking for this one.
    let is_meant = is_asked_for && !names::is_mouse(name) && !case.log.has(Slot::Setting("getActiveUniform"));
    let is_idle = |size| Mend::of(case).set(name, trial_value(uniform, size)).effect() == Effect::None;
    // A distance of 1 may be no better than one of 0.
    if case.is_script() && !case.is_dark() && is_idle(1.0) && (!is_meant || is_idle(100.0)) {
        return None;
    }
    Some(if needed || is_meant { found } else { suspicion(found) })
}

/// The identity, or numbers that are unlike 0.
fn trial_value(uniform: &ActiveUniform, size: f64) -> Vec<f64> {
    let (rows, each) = (usize::from(uniform.ty.rows), uniform.ty.components());
    let is_on = |word: usize| uniform.ty.columns == 1 || (word % each).is_multiple_of(rows + 1);
    (0..uniform.word_count()).map(|word| size * f64::from(is_on(word))).collect()
}

/// A slip of the fingers, or the same word with another prefix or letter case.
fn is_misspelling(typed: &str, name: &str) -> bool {
    let bare = |name: &str| name.trim_start_matches("u_").replace('_', "").to_lowercase();
    let (short, long) = (bare(typed), bare(name));
    let same_word =
        short == long || long.strip_prefix('u') == Some(&short) || short.strip_prefix('u') == Some(&long);
    same_word || nearest(&short, [&*long]).is_some()
}

/// The call that would set it, in the form that the program uses for others of its size.
fn setter(case: &Case, uniform: &ActiveUniform) -> Option<&'static str> {
    let usual = uniform.ty.setter();
    let slice = Setter { form: Form::Slice, ..usual };
    let others = case.log.slots(|slot| matches!(slot, Slot::Uniform(..)));
    let uses_slices = others.iter().any(|(_, calls)| case.name(calls[0]) == slice.name());
    let as_slice =
        usual.form == Form::Numbers && (uniform.array_length.is_some() || (usual.size > 1 && uses_slices));
    Some(if as_slice { slice } else { usual }.name())
}

pub fn bad_value(case: &Case, drawn: &Drawn) -> Option<Diagnostic> {
    drawn.uniforms().find_map(|(uniform, slot, numbers)| {
        let (name, numbers) = (&uniform.name, numbers?);
        let value = show::numbers(&numbers);
        let is_infinite = uniform.ty.columns > 1 && numbers.iter().any(|number| number.is_infinite());
        let found = if is_infinite || numbers.iter().any(|number| number.is_nan()) {
            fill!(UNIFORM_NOT_FINITE, name = name, value = value)
        } else if names::is_resolution(name) && numbers.len() > 1 && numbers[..2].contains(&0.0) {
            let (width, height) = drawn.state.target_size();
            fill!(ZERO_RESOLUTION, name = name, value = value, size = show::numbers(&[width, height]))
        } else if names::is_color(name) && are_bytes(&numbers) && !drawn.shaders().any(scales_bytes) {
            fill!(COLOR_IN_BYTES, most = show::number(numbers.iter().copied().fold(0.0, f64::max)))
                .with_evidence(fill!(SET_TO, name = name, value = value))
        } else {
            return None;
        };
        let set = case.log.last_before(slot, drawn.index)?;
        Some(
            found
                .at(case.place(set))
                .with_related(case.place(drawn.index), THE_DRAW)
                .with_call(case.name(set)),
        )
    })
}

fn are_bytes(numbers: &[f64]) -> bool {
    let is_byte = |number: &f64| number.fract() == 0.0 && (0.0..=255.0).contains(number);
    matches!(numbers.len(), 3 | 4)
        && numbers.iter().all(is_byte)
        && numbers.iter().any(|number| *number >= 128.0)
}

/// Where a shader is sure to divide by this uniform.
fn division(drawn: &Drawn, name: &str) -> Option<Place> {
    // The time and the mouse are 0 only for a moment.
    let mut shaders = drawn.shaders().filter(|_| !names::is_progress(name) && !names::is_mouse(name));
    shaders
        .find_map(|shader| shader.place(sure_divisor(shader, |below| is_global(shader, name, below))?.span))
}

pub fn divided_by_zero(case: &Case, drawn: &Drawn) -> Option<Diagnostic> {
    drawn.uniforms().find_map(|(uniform, slot, numbers)| {
        let numbers = numbers.filter(|numbers| numbers.iter().all(|number| *number == 0.0))?;
        let (division, set) = (division(drawn, &uniform.name)?, case.log.last_before(slot, drawn.index)?);
        let found = fill!(ZERO_DIVISOR, name = uniform.name, value = show::numbers(&numbers));
        Some(found.at(case.place(set)).with_related(division, DIVIDES).with_call(case.name(set)))
    })
}

/// The resolution is not the size of what is drawn into.
pub fn other_resolution(case: &Case, drawn: &Drawn) -> Option<Diagnostic> {
    let [.., width, height] = drawn.state.pipeline.viewport;
    let size_of = |canvas: Canvas| (canvas.width as i32, canvas.height as i32);
    let sizes = [(width, height), drawn.state.target_size(), size_of(drawn.state.canvas)];
    let reads_pixels = drawn.shader(Stage::Fragment)?.uses("gl_FragCoord");
    drawn.uniforms().filter(|(uniform, ..)| names::is_resolution(&uniform.name)).find_map(
        |(uniform, slot, numbers)| {
            let numbers = numbers.filter(|numbers| numbers.len() > 1)?;
            let given =
                Some((numbers[0] as i32, numbers[1] as i32)).filter(|given| !sizes.contains(given))?;
            let set = case.log.last_before(slot, drawn.index)?;
            let found = fill!(
                OTHER_RESOLUTION,
                name = uniform.name,
                value = show::numbers(&numbers),
                size = show::size((width, height))
            );
            let found = found.at(case.place(set)).with_call(case.name(set));
            let is_shown_size =
                case.page.and_then(|page| page.shown_size) == Some((given.0 as u32, given.1 as u32));
            let is_slip = [size_of(case.recording.first_canvas), (height, width)].contains(&given)
                || reads_pixels && is_shown_size;
            if is_slip { Some(found.with_severity(Severity::Warning)) } else { reads_pixels.then_some(found) }
        },
    )
}

/// One note for the uniforms that a program declares and neither of its shaders reads.
pub fn unused(case: &Case) -> Option<Diagnostic> {
    case.draws().filter(|_| !case.is_script()).find_map(|drawn| {
        let declared = drawn
            .shaders()
            .flat_map(|shader| shader.variables().iter().map(move |variable| (shader, variable)));
        let unread = declared.filter(|(_, variable)| {
            let in_block = variable.block.is_some()
                || matches!(variable.ty.base, crate::language::glsl::Base::Struct(_));
            // Templates declare the usual ones, and another pass of the same file may read the rest.
            variable.storage == Storage::Uniform
                && !in_block
                && !names::is_usual(&variable.name)
                && case.kept.iter().flat_map(Drawn::shaders).all(|shader| !shader.uses(&variable.name))
        });
        // A line that the user did not write has no place.
        let mut unread: Vec<_> = unread
            .filter_map(|(shader, variable)| {
                Some((format!("`{}`", variable.name), shader.place(variable.span)?))
            })
            .collect();
        unread.dedup_by(|a, b| a.0 == b.0);
        let place = unread.first()?.1.clone();
        Some(fill!(UNUSED_UNIFORM, names = Text::list(unread.iter().take(6).map(|(name, _)| name))).at(place))
    })
}
