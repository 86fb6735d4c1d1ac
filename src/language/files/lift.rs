//! Reads a 1.00 or desktop shader as 3.00, as tools do: with macros, a precision and their own declarations.

use std::fmt::Write;

use super::scan::{first_word, without_comments};
use super::shadertoy::Survey;
use super::tool::{Lifts, Reading, Tool};
use super::{supply, without_directives};
use crate::language::{Source, Stage, glsl, rewrite};

/// The extensions that 3.00 has built in, and refuses to be asked for.
const BUILT_IN: [&str; 3] =
    ["GL_OES_standard_derivatives", "GL_EXT_shader_texture_lod", "GL_ARB_shader_texture_lod"];

impl Reading {
    /// One shader as the tool that was named would compile it.
    pub fn lift(&self, source: Source, stage: Stage) -> Source {
        lifted_if_better(&source, stage, Tool::of(self.like)).unwrap_or(source)
    }
}

/// Where the tool lifts only what is refused, its errors are those that the tool would meet, if those are fewer.
pub fn lifted_if_better(source: &Source, stage: Stage, tool: &Tool) -> Option<Source> {
    match tool.lifts {
        Lifts::Never => None,
        Lifts::Always => Some(lifted(source, stage, tool)),
        Lifts::IfRefused => {
            let as_written = errors(source, stage);
            let moved = (as_written > 0).then(|| lifted(source, stage, tool))?;
            (errors(&moved, stage) < as_written).then_some(moved)
        }
    }
}

/// How many the shader has in its own dialect.
pub fn errors(source: &Source, stage: Stage) -> usize {
    let found = glsl::analyze(source, stage, glsl::dialect_of(source.text())).diagnostics;
    found.iter().filter(|finding| finding.is_error()).count()
}

/// The shader as GLSL ES 3.00, by macros, with a precision and what the tool declares. Its `#if`s then see 3.00.
pub fn lifted(source: &Source, stage: Stage, tool: &Tool) -> Source {
    let bare = without_directives(source, |name, rest| {
        name == "version" || name == "extension" && BUILT_IN.contains(&first_word(rest).0)
    });
    let code = without_comments(bare.text());
    let survey = Survey::of(&code);
    let is_vertex = stage == Stage::Vertex;
    let mut head = "#version 300 es\n".to_owned();
    for (old, new) in rewrite::renamed(stage).filter(|(old, _)| !survey.defines(old)) {
        let _ = writeln!(head, "#define {old} {new}");
    }
    let mut declarations = "precision highp float;\nprecision highp int;\n".to_owned();
    if survey.lacks("gl_FragColor") {
        head += "#define gl_FragColor glessons_color\n";
        declarations += "layout(location = 0) out vec4 glessons_color;\n";
    }
    for declaration in tool.declarations[usize::from(!is_vertex)] {
        if declaration.rsplit(' ').next().is_some_and(|name| survey.lacks(name)) {
            let _ = writeln!(declarations, "{declaration};");
        }
    }
    supply(&bare, &[(0, &head), (survey.declarations_line(bare.text(), 0), &declarations)])
}
