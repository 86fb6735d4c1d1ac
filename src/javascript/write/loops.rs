//! Runs of calls, with those that repeat written as a loop over a table.

use super::Writer;
use crate::gl::Value;
use crate::javascript::data::{self, MOST_BYTES};
use crate::javascript::fold;
use crate::javascript::statement::{Argument, Statement};
use crate::javascript::text::camel_case;

impl Writer {
    pub(super) fn statements(&mut self, mut statements: &[Statement]) {
        while !statements.is_empty() {
            let rounds = fold::first_loop(statements);
            match rounds[..] {
                [[single]] => self.call(single, &[]),
                _ => self.repeat(&rounds),
            }
            statements = &statements[rounds.len() * rounds[0].len()..];
        }
    }

    fn repeat(&mut self, rounds: &[&[Statement]]) {
        let (mut columns, mut is_counted) = (Vec::<(String, Vec<String>)>::new(), false);
        let mut given: Vec<Vec<Option<String>>> = Vec::new();
        for (index, first) in rounds[0].iter().enumerate() {
            let calls: Vec<&Statement> = rounds.iter().map(|round| &round[index]).collect();
            let supply = |place: usize| {
                if calls.iter().all(|call| call.arguments[place] == first.arguments[place]) {
                    return None;
                }
                let counted = self.counted(&calls, place);
                is_counted |= counted.is_some();
                counted.or_else(|| {
                    // The prefix keeps a uniform's name from hiding a word that the script needs.
                    let name = camel_case(&format!("each {}", self.subject(first.command(), place)));
                    let name = self.names.fresh(&name);
                    columns
                        .push((name.clone(), calls.iter().map(|call| self.argument(call, place)).collect()));
                    Some(name)
                })
            };
            given.push((0..first.arguments.len()).map(supply).collect());
        }
        let head = if columns.is_empty() {
            format!("for (let index = 0; index < {}; index++)", rounds.len())
        } else {
            let row = self.table(&columns, rounds.len());
            match is_counted {
                true => format!("for (const [index, {}] of {}.entries())", row.0, row.1),
                false => format!("for (const {} of {})", row.0, row.1),
            }
        };
        self.block(&head, |writer| {
            rounds[0].iter().zip(&given).for_each(|(call, given)| writer.call(call, given))
        });
    }

    /// Declares the table. Returns the pattern that takes one row apart, and the table's name.
    fn table(&mut self, columns: &[(String, Vec<String>)], length: usize) -> (String, String) {
        let joined = |cells: Vec<&str>| match cells[..] {
            [only] => only.to_owned(),
            _ => format!("[{}]", cells.join(", ")),
        };
        let row = |index: usize| joined(columns.iter().map(|(_, cells)| &*cells[index]).collect());
        let rows: String =
            (0..length).map(|index| format!("  {},\n", row(index).replace('\n', "\n  "))).collect();
        let name = self.names.fresh("rounds");
        self.line(&format!("const {name} = [\n{rows}];"));
        (joined(columns.iter().map(|(name, _)| &**name).collect()), name)
    }

    /// An argument as an expression of `index`: a number that grows evenly, or a part of one long run of bytes.
    fn counted(&mut self, calls: &[&Statement], place: usize) -> Option<String> {
        let fixed = |call: &&Statement| match &call.arguments[place] {
            Argument::Fixed(value) if self.answer_for(call.command(), place).is_none() => Some(value.clone()),
            _ => None,
        };
        let values: Vec<Value> = calls.iter().map(fixed).collect::<Option<_>>()?;
        match &values[..] {
            [Value::Int(first), Value::Int(second), ..] => {
                let step = second - first;
                let start = if *first == 0 { String::new() } else { format!("{first} + ") };
                let is_even =
                    values.iter().zip(0..).all(|(value, index)| *value == Value::Int(first + index * step));
                is_even.then(|| format!("{start}index * {step}"))
            }
            [Value::Bytes(first), ..] if calls[0].command().name().starts_with("buffer") => {
                let size = first.len();
                let parts = values.iter().map(|value| match value {
                    Value::Bytes(bytes) if bytes.len() == size => Some(&bytes[..]),
                    _ => None,
                });
                let all = parts.collect::<Option<Vec<_>>>()?.concat();
                (all.len() > MOST_BYTES).then(|| {
                    let encoded = self.datum("tableBytes", data::base64(&all));
                    let table = self.constant("table", &format!("new Uint8Array(decode({encoded}))"));
                    format!("{table}.subarray(index * {size}, (index + 1) * {size})")
                })
            }
            _ => None,
        }
    }
}
