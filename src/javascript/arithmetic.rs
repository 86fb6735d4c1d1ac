//! What a recording cannot tell: how a step works its numbers out. That is written by hand, beside its Rust.

use super::fold;
use super::statement::{Argument, SceneCalls, Statement};
use crate::gl::{Command, Outcome, Setting, UniformLocation, Value};

/// From a lesson's `arithmetic.js`, whose lines such as `// spin: uMatrix = rotationZ(frame.time);` each say
/// what some steps give to a uniform, to a `mat3` in a uniform block, or to a call that uploads.
#[derive(Clone, Debug, Default)]
pub struct Arithmetic {
    /// Each name and its expression. A name that is set several times is listed as often, in order.
    formulas: Vec<(&'static str, String)>,
    /// Files of functions for them to call.
    pub(super) library: Vec<&'static str>,
}

impl Arithmetic {
    pub fn of_step(step: &str, file: &'static str, library: Vec<&'static str>) -> Self {
        let formula = |line: &'static str| {
            let (steps, rest) = line.strip_prefix("// ")?.strip_suffix(';')?.split_once(": ")?;
            rest.split_once(" = ").filter(|_| steps.split(' ').any(|name| name == step))
        };
        Self { formulas: file.lines().filter_map(formula).flat_map(counted_out).collect(), library }
    }

    /// Puts each formula in place of the numbers that it gave.
    pub(super) fn apply(&self, take: &mut SceneCalls, settings: &[Setting]) {
        let mut unused = self.formulas.clone();
        let mut next = |name: &str| {
            let index = unused.iter().position(|(own, _)| *own == name)?;
            Some(with_settings(&unused.remove(index).1, settings))
        };
        let (uniforms, members) = (uniform_names(&take.setup), block_members(&take.setup));
        for statement in take.setup.iter_mut().chain(&mut take.frame) {
            match statement.call.command {
                Command::Uniform { location: Some(location), .. } => {
                    let name = uniforms.iter().find(|(own, _)| *own == location);
                    if let Some((formula, last)) =
                        name.and_then(|(_, name)| next(name)).zip(statement.arguments.last_mut())
                    {
                        *last = Argument::Formula(formula);
                    }
                }
                Command::BufferData { target: glow::UNIFORM_BUFFER, ref data, .. } => {
                    let matrices: Vec<_> =
                        members.iter().filter_map(|(offset, name)| Some((*offset, next(name)?))).collect();
                    if !matrices.is_empty() {
                        statement.arguments[1] = Argument::Block(data.clone(), matrices);
                    }
                }
                _ => {}
            }
        }
        self.apply_to_uploads(take);
    }

    /// `bufferData` names the last such call of the set-up, and `bufferSubData` each one of the frame.
    fn apply_to_uploads(&self, take: &mut SceneCalls) {
        let draws = take.frame.iter().filter_map(|statement| statement.command().draw());
        let drawn: i32 = draws.map(|draw| draw.instances).sum();
        for (name, formula) in &self.formulas {
            let is_named = |statement: &&mut Statement| statement.command().name() == *name;
            let last = take.setup.iter_mut().rfind(is_named);
            let uploads: Vec<_> = last.into_iter().chain(take.frame.iter_mut().filter(is_named)).collect();
            let is_loop = uploads.len() >= fold::FEWEST_DRAWS;
            for (index, upload) in uploads.into_iter().enumerate() {
                for argument in &mut upload.arguments {
                    let Argument::Fixed(Value::Bytes(bytes)) = argument else { continue };
                    let index = if is_loop { "index".to_owned() } else { index.to_string() };
                    let slots = [
                        ("{index}", index),
                        ("{drawn}", drawn.to_string()),
                        ("{bytes}", bytes.len().to_string()),
                    ];
                    let filled = slots
                        .iter()
                        .fold(formula.to_string(), |text, (slot, value)| text.replace(slot, value));
                    *argument = Argument::Formula(filled);
                }
            }
        }
    }
}

/// A formula with `{0..3}` in it stands for three, with 0, 1 and 2 there.
fn counted_out((name, formula): (&'static str, &str)) -> Vec<(&'static str, String)> {
    let parts = formula.split_once("{0..").and_then(|(before, rest)| Some((before, rest.split_once('}')?)));
    let Some((before, (count, after))) = parts else { return vec![(name, formula.to_owned())] };
    (0..count.parse().unwrap_or(0)).map(|index| (name, format!("{before}{index}{after}"))).collect()
}

fn uniform_names(setup: &[Statement]) -> Vec<(UniformLocation, String)> {
    let asked = |statement: &Statement| match statement.command() {
        Command::GetUniformLocation { location, name, .. } => Some((*location, name.to_string())),
        _ => None,
    };
    setup.iter().filter_map(asked).collect()
}

/// Each one's offset in bytes, and the last part of its name.
fn block_members(setup: &[Statement]) -> Vec<(usize, String)> {
    let linked = setup.iter().filter_map(|statement| match &statement.call.outcome {
        Outcome::Linked(linked) => Some(&linked.interface.uniforms),
        _ => None,
    });
    let members = linked.flatten().filter_map(|uniform| {
        Some((uniform.member?.offset as usize, uniform.name.rsplit('.').next()?.to_owned()))
    });
    members.collect()
}

/// `{minutes=10}` is the user's `--set minutes`, or else 10.
fn with_settings(formula: &str, settings: &[Setting]) -> String {
    let mut pieces = formula.split(['{', '}']);
    let mut filled = pieces.next().unwrap_or_default().to_owned();
    while let Some(((name, usual), rest)) =
        pieces.next().and_then(|slot| slot.split_once('=')).zip(pieces.next())
    {
        let given =
            settings.iter().rfind(|setting| setting.name == name).and_then(|setting| setting.values.first());
        filled += &(given.map_or(usual.to_owned(), f64::to_string) + rest);
    }
    filled
}

/// The functions of these files that `code` calls, and those that they call, each with its comment.
pub(super) fn functions_called(code: &str, files: &[&'static str]) -> Vec<&'static str> {
    let named =
        |function: &'static str| Some((function.split_once("function ")?.1.split_once('(')?.0, function));
    let mut unused: Vec<_> = files.iter().flat_map(|file| file.split("\n\n")).filter_map(named).collect();
    let calls = |code: &str, name: &str| {
        let is_member_or_longer = |before: &str| {
            !before.ends_with("...") && before.ends_with(|c: char| c.is_alphanumeric() || c == '.')
        };
        code.match_indices(&format!("{name}(")).any(|(start, _)| !is_member_or_longer(&code[..start]))
    };
    let (mut called, mut caller) = (Vec::new(), Some(code));
    let mut read = 0;
    while let Some(code) = caller {
        called.extend(
            unused.extract_if(.., |(name, _)| calls(code, name)).map(|(_, function)| function.trim_end()),
        );
        (caller, read) = (called.get(read).copied(), read + 1);
    }
    called
}
