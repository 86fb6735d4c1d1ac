//! A user's files as the tool that they were written for would compile them.

use super::targets;
use crate::diagnostic::wording::tools::{EXPECTS_P5, MOVED_TO_300};
use crate::diagnostic::{Diagnostic, fill};
use crate::gl::Api;
use crate::language::files::tool::{Lifts, Tool};
use crate::language::files::{errors, lifted, lifted_if_better, scan};
use crate::language::{Source, Stage, rewrite};

/// The files, and the API to run them under if that is settled.
pub struct Files {
    pub fragment: Source,
    pub vertex: Option<Source>,
    pub api: Option<Api>,
}

impl Files {
    /// Moves them to GLSL ES 3.00 where the tool would, and gives the note that says so.
    pub fn lift(&mut self, tool: &Tool) -> Option<Diagnostic> {
        if tool.lifts == Lifts::Never || (tool.lifts == Lifts::IfRefused && self.all(is_accepted)) {
            return None;
        }
        let lift = |source: &Source, stage| lifted(source, stage, tool);
        let vertex = self.vertex.as_ref().map(|vertex| lift(vertex, Stage::Vertex));
        let lifted = Self { fragment: lift(&self.fragment, Stage::Fragment), vertex, api: self.api };
        if tool.lifts == Lifts::Always {
            *self = lifted;
            return None;
        }
        if self.api == Some(Api::WebGl1) {
            return None;
        } else if lifted.all(is_accepted) {
            *self = lifted;
        } else if self
            .all(|source, stage| rewrite::convert(source, stage, Api::Gles3.dialect()).source.is_some())
        {
            self.api = Some(Api::Gles3);
        } else {
            if lifted_if_better(&self.fragment, Stage::Fragment, tool).is_some() {
                *self = lifted;
            }
            return None;
        }
        Some(fill!(MOVED_TO_300))
    }

    fn all(&self, test: impl Fn(&Source, Stage) -> bool) -> bool {
        let (main, passes) = targets::passes(&self.fragment);
        let mut fragments = [main].into_iter().chain(passes.into_iter().map(|(_, source)| source));
        fragments.all(|source| test(&source, Stage::Fragment))
            && self.vertex.iter().all(|vertex| test(vertex, Stage::Vertex))
    }
}

fn is_accepted(source: &Source, stage: Stage) -> bool {
    errors(source, stage) == 0
}

/// A vertex shader with p5's name for the position, which doubles something and takes 1 away.
pub fn expects_p5(vertex: &Source) -> Option<Diagnostic> {
    let code = scan::without_comments(vertex.text());
    scan::tokens(&code).find(|word| *word == "aPosition")?;
    let spreads = |line: &str| {
        let has = |word| scan::tokens(line).any(|token| token == word);
        ["2", "*", "-", "1"].into_iter().all(has) && line.to_ascii_lowercase().contains("pos")
    };
    let line = code.split('\n').position(spreads)?;
    Some(fill!(EXPECTS_P5).at(vertex.line_place(line as u32 + 1)))
}
