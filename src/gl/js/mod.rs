//! The one place where JavaScript's values become a [`Command`], for pages, scripts and saved recordings.

mod arguments;
mod overloads;
mod value;

use std::sync::Arc;

pub use super::data::{JsImage, ViewKind};
use super::{Api, Call, Command, Gl, Site, Value};
use crate::diagnostic::Diagnostic;
use arguments::{Arguments, Failure};
pub use value::{JsValue, Passed};

/// A method of the context or of one of its extensions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct JsCall(&'static str);

/// The call throws, and so is not made.
#[derive(Debug)]
pub struct TypeError(pub Box<Diagnostic>);

impl JsCall {
    /// `None` for a method that `Gl` lacks.
    pub fn named(name: &str) -> Option<Self> {
        overloads::method(name).map(|(name, _)| Self(name))
    }

    pub fn name(self) -> &'static str {
        self.0
    }

    pub fn names() -> impl Iterator<Item = &'static str> {
        overloads::all().0.keys().copied()
    }

    /// The call that these arguments make. A handle that it would make is not numbered yet.
    pub fn read(self, values: &[JsValue], api: Api, site: Site) -> Result<Call, TypeError> {
        let (name, read) = overloads::method(self.0).expect("it was found by this name");
        let mut arguments =
            Arguments { name, is_webgl2: api == Api::Gles3, values, position: 0, odd: Vec::new() };
        let command = match read(&mut arguments) {
            Ok(command) => command,
            Err(Failure::Type(thrown)) => {
                return Err(TypeError(thrown.at(site.place()).with_call(name).into()));
            }
            Err(Failure::Flaw(flaw)) => Command::Malformed { call: name, flaw },
        };
        let odd = match command {
            Command::Malformed { .. } | Command::Compressed { .. } => {
                values.iter().cloned().enumerate().collect()
            }
            _ => arguments.odd,
        };
        let passed = (!odd.is_empty() || name != command.name()).then(|| Arc::new(Passed { name, odd }));
        Ok(Call { passed, ..Call::new(command, site) })
    }
}

impl Call {
    /// The arguments that make this call again.
    pub fn js_arguments(&self) -> Vec<JsValue> {
        self.arguments_as(JsValue::from, JsValue::clone)
    }

    /// Each argument, by way of `odd` where the script passed something else than the command holds.
    pub fn arguments_as<T>(&self, plain: impl FnMut(Value) -> T, odd: impl Fn(&JsValue) -> T) -> Vec<T> {
        let mut arguments: Vec<T> = self.command.arguments().into_iter().map(plain).collect();
        for (place, value) in self.passed.iter().flat_map(|passed| &passed.odd) {
            match arguments.get_mut(*place) {
                Some(argument) => *argument = odd(value),
                None => arguments.push(odd(value)),
            }
        }
        arguments
    }
}

impl Gl {
    /// Makes a script's call, and gives what the script gets. A call that writes into an array gives that array.
    pub(crate) fn call_js(
        &self,
        method: JsCall,
        values: &[JsValue],
        site: Site,
    ) -> Result<JsValue, TypeError> {
        let mut call = method.read(values, self.api(), site)?;
        let mut machine = self.0.borrow_mut();
        if let Command::ShaderSource { shader, source } = &mut call.command {
            *source = machine.source((*shader).into(), source.text());
        }
        let is_answered = call.command.is_query() || matches!(call.command, Command::GetExtension { .. });
        if !is_answered && call.command.made().is_none() {
            machine.submit(call);
            return Ok(JsValue::Undefined);
        }
        let command = call.command.clone();
        let answer = machine.ask(call);
        drop(machine);
        Ok(self.js_answer(&command, answer, values))
    }

    /// A script has gone back to its event loop, so the results of its queries and fences may be had.
    pub(crate) fn settle(&self) {
        self.0.borrow_mut().unsettled.clear();
    }

    /// `answer` is `None` when the call was refused.
    fn js_answer(&self, command: &Command, answer: Option<Value>, values: &[JsValue]) -> JsValue {
        let or = |answer: Value, missing: f64| {
            if answer == Value::Null { JsValue::Number(missing) } else { answer.into() }
        };
        let invalid_index = f64::from(glow::INVALID_INDEX);
        match (command, answer) {
            (
                Command::ReadPixels { room: Some(room), .. }
                | Command::GetBufferSubData { room: Some(room), .. },
                answer,
            ) => {
                let Some(JsValue::View(kind, bytes)) =
                    values.iter().rfind(|value| matches!(value, JsValue::View(..)))
                else {
                    return JsValue::Undefined;
                };
                let mut bytes = bytes.to_vec();
                answer.inspect(|_| self.fill(command, &mut bytes[room.start..room.start + room.length]));
                JsValue::View(*kind, bytes.into())
            }
            (Command::ReadPixels { .. }, _) => JsValue::Undefined,
            (Command::GetAttribLocation { .. } | Command::GetFragDataLocation { .. }, answer) => {
                or(answer.unwrap_or(Value::Null), -1.0)
            }
            (Command::GetUniformBlockIndex { .. }, Some(index)) => or(index, invalid_index),
            (Command::GetUniformIndices { .. }, Some(Value::List(indices))) => {
                JsValue::Array(indices.into_iter().map(|index| or(index, invalid_index)).collect())
            }
            (_, Some(answer)) => answer.into(),
            (Command::Is { .. } | Command::IsEnabled { .. }, None) => JsValue::Bool(false),
            (Command::ClientWaitSync { .. }, None) => JsValue::Number(glow::WAIT_FAILED.into()),
            (
                Command::CheckFramebufferStatus { .. }
                | Command::GetVertexAttribOffset { .. }
                | Command::GetUniformBlockIndex { .. },
                None,
            ) => JsValue::Number(0.0),
            (_, None) => JsValue::Null,
        }
    }
}
