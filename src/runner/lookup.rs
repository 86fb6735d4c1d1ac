//! Why a step gave up in its set-up: an edited shader lacks a name that the step's calls look up.

use crate::diagnostic::wording::files::{NAME_CHANGED, NAME_GONE, NAME_UNUSED};
use crate::diagnostic::{Diagnostic, Place, Text, fill, nearest};
use crate::gl::{Command, Outcome, Program, Recording};
use crate::language::files::scan;
use crate::language::{Source, Stage};
use crate::scene::Shaders;

const LOOKED_UP: Text = Text::new("looked up here", "在这里查找");

/// The finding, when the last call made was a look-up.
pub fn failed(recording: &Recording, shaders: &Shaders) -> Option<Diagnostic> {
    let last = recording.calls.last()?;
    let (program, typed) = asked(&last.command)?;
    let linked = recording.calls.iter().rev().find_map(|call| match (&call.command, &call.outcome) {
        (&Command::LinkProgram { program: of }, Outcome::Linked(linked)) if of == program => Some(linked),
        _ => None,
    })?;
    let is_attribute = matches!(last.command, Command::GetAttribLocation { .. });
    let mut names: Vec<&str> = match is_attribute {
        true => linked.interface.attributes.iter().map(|input| &*input.name).collect(),
        false => linked.interface.blocks.iter().map(|block| &*block.name).collect(),
    };
    if names.contains(&typed) {
        return None;
    }
    let earlier = || recording.calls.iter().filter_map(|call| asked(&call.command));
    names.retain(|name| !earlier().any(|known| known == (program, *name)));

    let sources = || shaders.sources().filter(|(stage, _)| !is_attribute || *stage == Stage::Vertex);
    let place = |name| sources().find_map(|(_, source)| first_mention(source, name));
    let found = match (nearest(typed, names.iter().copied()).or(names.first().copied()), place(typed)) {
        (_, Some(declared)) => fill!(NAME_UNUSED, typed = typed).at(declared),
        (Some(name), None) => fill!(NAME_CHANGED, typed = typed, name = name).at(place(name)),
        (None, None) => fill!(NAME_GONE, typed = typed).at(place("main")),
    };
    Some(found.with_related(last.place(), LOOKED_UP).with_call(last.command.name()))
}

fn asked(command: &Command) -> Option<(Program, &str)> {
    match command {
        Command::GetAttribLocation { program, name } | Command::GetUniformBlockIndex { program, name } => {
            Some((*program, name))
        }
        _ => None,
    }
}

fn first_mention(source: &Source, name: &str) -> Option<Place> {
    let mut start = 0;
    for piece in scan::pieces(&scan::without_comments(source.text())) {
        if piece == name {
            return source.place(start..start + name.len());
        }
        start += piece.len();
    }
    None
}
