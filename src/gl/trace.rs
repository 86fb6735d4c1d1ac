//! The calls of a run, as people read them.

use std::fmt;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::{Call, Command, Gl, Object, ObjectKind, UniformLocation, Value, ViewKind};

/// One call, with its arguments spelt out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TracedCall {
    /// WebGL's spelling.
    pub name: String,
    /// Each argument as text.
    pub args: Vec<String>,
    /// What it gave back, if anything.
    pub result: Option<String>,
    /// The file that made the call.
    pub file: String,
    /// Counted from 1.
    pub line: u32,
    /// Which use of this name it is, from 1: the K of `--skip CALL:K`.
    pub occurrence: u32,
    /// Made in `draw`, not in `setup`.
    pub in_frame: bool,
    /// Questions cannot be skipped.
    pub skippable: bool,
    /// Left out by `--skip`.
    pub skipped: bool,
    /// Forbidden by WebGL, so not carried out.
    pub refused: bool,
}

impl fmt::Display for TracedCall {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}({})", self.name, self.args.join(", "))?;
        self.result.iter().try_for_each(|result| write!(out, " = {result}"))
    }
}

impl Gl {
    /// The calls made before the first frame, then those of the last frame.
    pub fn trace(&self) -> Vec<TracedCall> {
        let state = self.state();
        let show = |value: Value| match value {
            // A uniform's name says more than a number would.
            Value::Object(Object { kind: ObjectKind::UniformLocation, id }) => {
                let located = state.programs.locations.get(&UniformLocation(id));
                located.map_or("null".to_owned(), |located| format!("@{}", located.uniform().name))
            }
            value => value.to_string(),
        };
        let [setup, frame] = self.attempted_calls();
        let calls =
            setup.into_iter().map(|call| (call, false)).chain(frame.into_iter().map(|call| (call, true)));
        let mut uses: FxHashMap<&str, u32> = FxHashMap::default();
        let describe = |((call, skipped), in_frame): ((Call, bool), bool)| {
            let (name, place) = (call.name(), call.place());
            let mut args: Vec<String> = call.arguments_as(show, ToString::to_string);
            if let Command::BufferData { data, target: glow::ARRAY_BUFFER, .. } = &call.command
                && data.kind == ViewKind::Raw
                && let Some(floats) = as_floats(data)
            {
                args[1] = floats.to_string();
            }
            TracedCall {
                name: name.to_owned(),
                args,
                result: call.result().filter(|_| !skipped).map(show),
                file: place.file,
                line: place.line,
                occurrence: *uses.entry(name).and_modify(|uses| *uses += 1).or_insert(1),
                in_frame,
                skippable: !call.command.is_query(),
                skipped,
                refused: call.refusal().is_some(),
            }
        };
        calls.map(describe).collect()
    }
}

/// A short buffer's numbers, when its bytes read as everyday floats.
fn as_floats(bytes: &[u8]) -> Option<Value> {
    let (words, []) = bytes.as_chunks() else { return None };
    let floats = words.iter().map(|word| f32::from_ne_bytes(*word));
    let everyday = |float: f32| float == 0.0 || (1e-6..1e6).contains(&float.abs());
    (words.len() <= Value::LONGEST_LIST && floats.clone().all(everyday))
        .then(|| floats.collect::<Vec<_>>().into())
}
