//! JavaScript's own slips: values that WebGL converts without a word, such as `undefined` and plain arrays.

use crate::diagnostic::wording::doctor::*;
use crate::diagnostic::wording::gl as refused;
use crate::diagnostic::{Diagnostic, Kind, Text, fill, nearest};
use crate::doctor::case::Case;
use crate::doctor::log::Slot;
use crate::gl::js::JsValue;
use crate::gl::{Command, Form, Scalar, Value, constants};

const FOLLOWS: Text = Text::new("as a result: {what}", "其结果是：{what}");

const ATTRIBUTES: &[&Kind] = &[
    &NOT_ENABLED,
    &NOT_FED,
    &NO_LOCATION,
    &OVERLAP,
    &WRONG_STRIDE,
    &WRONG_SIZE,
    &WRONG_COUNT,
    &NEVER_DRAWN,
    &POINTER_REPLACED,
    &STALE_BUFFER,
    &BOUND_NOT_POINTED,
    &NO_DIVISOR,
    &DEGENERATE,
    &refused::NO_POINTER,
    &refused::SHORT_BUFFER,
];
const TEXTURES: &[&Kind] =
    &[&NO_TEXTURE, &NEVER_PAINTED, &SAMPLERS_ALIKE, &SAMPLER_NOT_SET, &refused::UNIT_SHARED];
const BINDINGS: &[&Kind] = &[
    &NULL_BOUND,
    &NO_TEXTURE,
    &NEVER_PAINTED,
    &EMPTY_VERTEX_ARRAY,
    &POINTER_REPLACED,
    &refused::NOTHING_BOUND,
    &refused::NO_ATTRIBUTE_BUFFER,
    &refused::NO_PROGRAM,
    &refused::INCOMPLETE_FRAMEBUFFER,
];

/// What comes of an argument that means nothing.
enum Harm {
    None,
    /// The 0 or NaN that it becomes cannot have been wanted.
    Sure,
    /// Its 0 or null often works, so it is to blame only for one of these.
    Behind(&'static [&'static Kind]),
}

fn harm(case: &Case, call: usize, position: usize) -> Harm {
    use Command::*;
    match (case.command(call), position) {
        // `gl.FALSE` does not exist either, and works.
        (DepthMask { .. } | ColorMask { .. } | PixelStore { .. }, _) | (VertexAttribPointer { .. }, 3) => {
            let is_idle = matches!(case.command(call), VertexAttribPointer { data_type: glow::FLOAT, .. });
            if !is_idle && constants_on(&case.place(call).line_text).any(|name| name == "TRUE") {
                Harm::Sure
            } else {
                Harm::None
            }
        }
        (Uniform { .. }, 0) => Harm::Behind(const { &[&NEVER_SET, &SAMPLER_NOT_SET] }),
        (Uniform { location: None, .. }, _) => Harm::None,
        (Uniform { setter, .. }, 1) if matches!(setter.form, Form::Matrix { .. }) => Harm::None,
        (Uniform { setter, .. }, _) if setter.scalar == Scalar::Float => {
            Harm::Behind(const { &[&UNIFORM_NOT_FINITE] })
        }
        (Uniform { .. } | TexImage2D { .. }, 1 | 8) => Harm::Behind(TEXTURES),
        (GetUniformLocation { .. }, _) => Harm::Behind(const { &[&NEVER_SET] }),
        (
            GetAttribLocation { .. }
            | EnableVertexAttribArray { .. }
            | VertexAttribPointer { .. }
            | VertexAttribIPointer { .. }
            | VertexAttribDivisor { .. },
            _,
        ) => Harm::Behind(ATTRIBUTES),
        (
            BindBuffer { .. }
            | BindTexture { .. }
            | BindFramebuffer { .. }
            | BindRenderbuffer { .. }
            | BindVertexArray { .. }
            | UseProgram { .. }
            | FramebufferTexture2D { .. },
            _,
        ) => Harm::Behind(BINDINGS),
        (Viewport { .. } | Scissor { .. } | RenderbufferStorage { .. }, 2 | 3)
        | (DrawArrays { .. }, 0 | 2)
        | (DrawArraysInstanced { .. }, 0 | 2 | 3)
        | (DrawElements { .. } | DrawElementsInstanced { .. }, 0 | 1 | 4)
        | (TexImage2D { .. }, 3 | 4)
        | (BufferDataSize { .. }, 1)
        | (
            Clear { .. }
            | ClearColor { .. }
            | ClearDepth { .. }
            | BlendFunc { .. }
            | BlendFuncSeparate { .. }
            | StencilOp { .. },
            _,
        ) => Harm::Sure,
        _ => Harm::None,
    }
}

/// Whether no number, and no list of them, can be made of it.
fn means_nothing(value: &JsValue, taken: Option<&Value>) -> bool {
    match (value, taken) {
        (JsValue::Bool(_), _) => false,
        (JsValue::Null, _) => !matches!(taken, Some(Value::Bool(_))),
        (_, Some(Value::List(_) | Value::Bytes(_))) => {
            value.items().is_none_or(|items| items.iter().any(|item| item.to_number().is_nan()))
        }
        _ => value.to_number().is_nan() || matches!(value, JsValue::Array(_)),
    }
}

fn odd_arguments<'a>(case: &Case<'a>, call: usize) -> impl Iterator<Item = (usize, &'a JsValue)> + use<'a> {
    let taken = case.command(call).arguments();
    let odd = case.calls[call].passed.iter().flat_map(|passed| &passed.odd);
    odd.filter(move |(position, value)| means_nothing(value, taken.get(*position)))
        .map(|(position, value)| (*position, value))
}

/// The names in capitals that follow a dot.
fn constants_on(line: &str) -> impl Iterator<Item = &str> {
    let names = line
        .split('.')
        .skip(1)
        .filter_map(|rest| rest.split(|c: char| !c.is_ascii_alphanumeric() && c != '_').next());
    names.filter(|name| name.len() > 2 && name.bytes().take(2).all(|byte| byte.is_ascii_uppercase()))
}

fn misspelt_constant(case: &Case, call: usize) -> Option<Diagnostic> {
    let (place, known) = (case.place(call), || constants::all().map(|(_, name)| *name));
    let mut unknown = constants_on(&place.line_text).filter(|typed| known().all(|name| name != *typed));
    let (typed, meant) = unknown.find_map(|typed| match typed {
        "TRUE" => Some((typed, "true")),
        // Each unit and attachment has a constant, and only the first few are listed.
        _ if typed == "FALSE"
            || known().any(|name| {
                name.strip_suffix('0') == Some(typed.trim_end_matches(|c: char| c.is_ascii_digit()))
                    && name.len() <= typed.len()
            }) =>
        {
            None
        }
        _ => Some((typed, nearest(typed, known())?)),
    })?;
    Some(fill!(MISSPELT_CONSTANT, typed = typed, meant = meant).at(place.clone()).with_call(case.name(call)))
}

fn describe(case: &Case, call: usize, position: usize, value: &JsValue) -> Diagnostic {
    let (name, number) = (case.calls[call].name(), position + 1);
    let taken = match case.command(call).arguments().get(position) {
        Some(Value::Constant(number, _) | Value::Bits(number, _)) => number.to_string(),
        taken => taken.map_or_else(|| "null".to_owned(), Value::to_string),
    };
    let found = match (case.command(call), value) {
        (&Command::BufferDataSize { target, size, .. }, JsValue::Array(_)) if position == 1 => {
            let array = if target == glow::ELEMENT_ARRAY_BUFFER { "Uint16Array" } else { "Float32Array" };
            fill!(PLAIN_ARRAY, size = size, array = array)
        }
        (
            _,
            JsValue::Object(_)
            | JsValue::String(_)
            | JsValue::View(..)
            | JsValue::Other(_)
            | JsValue::Image(_),
        ) => {
            fill!(MISPLACED_ARGUMENT, number = number, call = name, value = value, taken = taken)
        }
        _ => {
            let misspelt = (*value == JsValue::Undefined).then(|| misspelt_constant(case, call)).flatten();
            misspelt.unwrap_or_else(|| {
                fill!(ODD_ARGUMENT, number = number, call = name, value = value, taken = taken)
            })
        }
    };
    found.at(case.place(call)).with_call(case.name(call))
}

/// The first odd argument that reaches the picture and passes the test.
fn find(case: &Case, is_wanted: impl Fn(Harm) -> bool) -> Option<Diagnostic> {
    case.odd.iter().find_map(|&(call, slot)| {
        let (position, value) =
            odd_arguments(case, call).find(|(position, _)| is_wanted(harm(case, call, *position)))?;
        let command = case.command(call);
        let matters = match slot {
            _ if command.draw().is_some() || matches!(command, Command::Clear { .. }) => {
                case.shown.contains(&call)
            }
            Some(Slot::Part(object, ..)) if matches!(command, Command::BufferDataSize { .. }) => {
                case.is_in_force(call, Slot::Filled(object)) && !case.log.has(Slot::Patched(object))
            }
            Some(Slot::Setting("pixelStorei") | Slot::Own(..) | Slot::Pointer(..) | Slot::Bound(_))
            | None => true,
            Some(slot) => case.is_in_force(call, slot),
        };
        matters.then(|| describe(case, call, position, value))
    })
}

pub fn spoiling(case: &Case) -> Option<Diagnostic> {
    find(case, |harm| matches!(harm, Harm::Sure))
}

/// `|` turns `undefined` into a number, so only the line shows the slip.
pub fn clear_bits(case: &Case) -> Option<Diagnostic> {
    let clears = case.log.within(Slot::Setting("clear"), case.shown.clone());
    clears.iter().take(8).filter(|_| case.is_script()).find_map(|&call| {
        let names_bits = || constants_on(&case.place(call).line_text).count() > 1;
        let is_empty = *case.command(call) == Command::Clear { mask: 0 } && names_bits();
        misspelt_constant(case, call)
            .or_else(|| is_empty.then(|| fill!(CLEARS_NOTHING).at(case.place(call)).with_call("clear")))
    })
}

/// The refused call's own argument.
pub fn refused_for(case: &Case, call: usize) -> Option<Diagnostic> {
    let takes_null =
        |position: &usize| matches!(case.command(call).arguments().get(*position), Some(Value::Bool(_)));
    let (position, value) = odd_arguments(case, call).find(|(position, _)| !takes_null(position))?;
    Some(describe(case, call, position, value))
}

/// Traces a finding back to the odd argument that it comes from, if there is one.
pub fn traced(case: &Case, effect: Diagnostic) -> Diagnostic {
    match find(case, |harm| matches!(harm, Harm::Behind(kinds) if effect.is_any(kinds))) {
        Some(cause) => {
            cause.with_severity(effect.severity).with_evidence(fill!(FOLLOWS, what = effect.message))
        }
        None => effect,
    }
}
