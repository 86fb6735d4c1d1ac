//! A call, with what is known about where its arguments come from.

use super::Live;
use crate::gl::{Call, Command, Data, Recording, Value};

#[derive(Clone, Debug)]
pub struct Statement {
    pub call: Call,
    pub arguments: Vec<Argument>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Argument {
    Fixed(Value),
    Live(Live),
    /// A list or bytes, in which the numbers at these places are inputs.
    Partly(Value, Vec<(usize, Live, Encoding)>),
    /// A number of pixels that grows with the canvas: this fraction of its width.
    Share(i64, i64),
    /// Worked out by this expression.
    Formula(String),
    /// A uniform block, in which the `mat3` at each of these offsets is worked out.
    Block(Data, Vec<(usize, String)>),
    /// The number of the simulation's tick.
    Tick,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Encoding {
    Float,
    Integer,
}

/// Each input, with its real value and the mark that stood in for it.
pub struct Marks(pub Vec<(Live, [f64; 2])>);

impl Marks {
    /// The input that is in this place: its value in the real run, and its mark in the marked one.
    fn input(&self, words: [u32; 2]) -> Option<(Live, Encoding)> {
        self.0.iter().find_map(|&(live, numbers)| {
            let is_float = numbers.map(|number| (number as f32).to_bits()) == words;
            let is_integer = numbers.map(|number| number as i64 as u32) == words;
            is_float.then_some((live, Encoding::Float)).or(is_integer.then_some((live, Encoding::Integer)))
        })
    }

    /// An argument whose every difference from `marked` is a mark.
    pub(super) fn explain(&self, real: &Value, marked: &Value) -> Option<Argument> {
        let (words, others) = (words(real)?, words(marked)?);
        let differing = words.iter().zip(&others).enumerate().filter(|(_, (word, other))| word != other);
        let inputs = differing.map(|(place, (word, other))| {
            self.input([*word, *other]).map(|(live, encoding)| (place, live, encoding))
        });
        let inputs = inputs.collect::<Option<Vec<_>>>().filter(|_| words.len() == others.len())?;
        Some(match real {
            Value::List(_) | Value::Bytes(_) => Argument::Partly(real.clone(), inputs),
            _ => Argument::Live(inputs.first()?.1),
        })
    }
}

/// The bits of each number in a value.
pub fn words(value: &Value) -> Option<Vec<u32>> {
    Some(match value {
        Value::Int(number) => vec![*number as u32],
        Value::Float(number) => vec![number.to_bits()],
        Value::List(items) => items.iter().map(words).collect::<Option<Vec<_>>>()?.concat(),
        Value::Bytes(bytes) if bytes.len().is_multiple_of(4) => {
            bytes.as_chunks().0.iter().map(|word| u32::from_ne_bytes(*word)).collect()
        }
        _ => return None,
    })
}

/// Whether two values are the same data. Handles are not data, and one NaN is like another.
pub fn is_same(value: &Value, other: &Value) -> bool {
    value == other
        || matches!(value, Value::Object(_))
        || words(value).is_some_and(|own| Some(own) == words(other))
}

impl Statement {
    pub fn new(call: &Call) -> Self {
        Self {
            call: call.clone(),
            arguments: call.command.arguments().into_iter().map(Argument::Fixed).collect(),
        }
    }

    pub fn command(&self) -> &Command {
        &self.call.command
    }

    /// Whether an input of this kind is among its arguments.
    pub fn depends_on(&self, is_kind: fn(Live) -> bool) -> bool {
        // Any function may read the canvas's size, but the time is always passed.
        let of_formula =
            |formula: &str| is_kind(Live::Width) || is_kind(Live::Time) && formula.contains("frame");
        self.arguments.iter().any(|argument| match argument {
            Argument::Live(live) => is_kind(*live),
            Argument::Partly(_, inputs) => inputs.iter().any(|(_, live, _)| is_kind(*live)),
            Argument::Share(..) => is_kind(Live::Width),
            Argument::Formula(formula) => of_formula(formula),
            Argument::Block(_, matrices) => matrices.iter().any(|(_, formula)| of_formula(formula)),
            _ => false,
        })
    }

    /// Whether the same line of Rust made both, as the same kind of call.
    pub fn is_like(&self, other: &Self) -> bool {
        self.call.site == other.call.site && self.command().name() == other.command().name()
    }
}

/// The calls of a set-up and of one frame.
#[derive(Clone, Debug, Default)]
pub struct SceneCalls {
    pub(super) setup: Vec<Statement>,
    pub(super) frame: Vec<Statement>,
}

impl SceneCalls {
    /// The last frame alone. Its questions are left out, since a page asks them once.
    pub fn of_frame(recording: &Recording) -> Self {
        let calls = recording.calls[recording.frame(0).unwrap_or_default()].iter();
        Self {
            setup: Vec::new(),
            frame: calls.filter(|call| !call.command.is_query()).map(Statement::new).collect(),
        }
    }

    /// The set-up and the last frame.
    pub fn of(recording: &Recording) -> Self {
        let setup = recording.calls[recording.setup()].iter().map(Statement::new).collect();
        Self { setup, ..Self::of_frame(recording) }
    }
}
