//! Highlighted code.

use std::collections::BTreeMap;

use maud::{Markup, html};

use super::layout::Layout;
use crate::course::contrast::{Contrast, Line, Row};
use crate::course::text::Excerpt;
use crate::course::{StepId, files};
use crate::diagnostic::{Error, Text};
use crate::gl::Api;
use crate::language::highlight::{self, Class, Syntax};

const SHOW_JAVASCRIPT: Text = Text::new("Show in JavaScript", "改看 JavaScript");
const SHOW_RUST: Text = Text::new("Show in Rust", "改看 Rust");

fn class_name(class: Class) -> Option<&'static str> {
    Some(match class {
        Class::Plain => return None,
        Class::Comment => "comment",
        Class::Keyword => "keyword",
        Class::Type => "type",
        Class::Builtin => "builtin",
        Class::Function => "function",
        Class::Constant => "constant",
        Class::String => "string",
        Class::Directive => "directive",
    })
}

fn piece(text: &str, class: Class) -> Markup {
    html! { @if let Some(name) = class_name(class) { i class=(name) { (text) } } @else { (text) } }
}

fn lines(syntax: Syntax, text: &str) -> impl Iterator<Item = Markup> {
    let lines = highlight::lines(syntax, text).into_iter();
    lines.map(|line| html! { @for (text, class) in line { (piece(text, class)) } })
}

pub fn fenced(syntax: Syntax, text: &str) -> Markup {
    html! { pre.fenced { @for line in lines(syntax, text) { (line) "\n" } } }
}

/// Lines of a file, numbered, under its path.
pub fn listing(file: &str, first_line: u32, text: &str) -> Markup {
    captioned(html! { (file) }, Syntax::of(file), first_line, text)
}

/// Some Rust and its JavaScript. The style sheet shows the one that the reader has chosen.
pub fn in_either_language(rust: &Excerpt, javascript: &str, layout: &Layout) -> Markup {
    let caption = |name: &str, other: &str, words: &Text| html! { (name) button.calls value=(other) { (layout.say(words)) } };
    html! {
        div.forms {
            div.in-rust { (captioned(caption(&rust.file, "javascript", &SHOW_JAVASCRIPT), Syntax::Rust, rust.first_line, &rust.text)) }
            div.in-javascript { (captioned(caption("JavaScript", "rust", &SHOW_RUST), Syntax::JavaScript, 1, javascript)) }
        }
    }
}

fn captioned(caption: Markup, syntax: Syntax, first_line: u32, text: &str) -> Markup {
    html! {
        figure.listing {
            figcaption { (caption) }
            pre style={ "counter-reset: line " (first_line.saturating_sub(1)) } {
                code { @for line in lines(syntax, text) { span { (line) } "\n" } }
            }
        }
    }
}

/// A step's shaders in both dialects, or in the one form that it has.
pub fn contrast(step: StepId, layout: &Layout) -> Result<Markup, Error> {
    let plans = step.plans(layout.lang)?;
    let forms: Vec<_> = plans.iter().filter_map(|plan| plan.shaders.as_ref()).collect();
    let [webgl1, gles3] = forms[..] else {
        let sources = forms
            .iter()
            .flat_map(|shaders| shaders.wgsl.iter().chain(shaders.sources().map(|(_, source)| source)));
        return Ok(
            html! { @for source in sources { (listing(source.path(), 1, source.text().trim_end())) } },
        );
    };
    let mut notes = Vec::new();
    let mut number = |note: &Text| {
        1 + notes.iter().position(|known| known == note).unwrap_or_else(|| {
            notes.push(note.clone());
            notes.len() - 1
        })
    };
    let shaders = html! {
        @for ([path, _], contrast) in Contrast::of_programs(webgl1, gles3) {
            div.names { span { (path.rsplit('/').next().unwrap_or(path)) " " b { "WebGL1" } } span { b { "WebGL2" } } }
            @for rows in contrast.rows.chunk_by(|a, b| a.differs() == b.differs()) {
                @for (index, row) in rows.iter().enumerate() {
                    @let is_folded = !row.differs() && rows.len() > 3 && (1..rows.len() - 1).contains(&index);
                    @if !is_folded {
                        (contrast_row(row, html! { @for note in &row.notes { sup { (number(&contrast.notes[*note])) } } }))
                    } @else if index == 1 {
                        div.folded { "⋯" }
                    }
                }
            }
        }
    };
    Ok(html! { figure.contrast { (shaders) ol { @for note in &notes { li { (layout.say(note)) } } } } })
}

fn contrast_row(row: &Row, notes: Markup) -> Markup {
    let side = |line: &Line| {
        html! {
            @for run in line.pieces.chunk_by(|a, b| a.marked == b.marked) {
                @let code = html! { @for one in run { (piece(&one.text, one.class)) } };
                @if run[0].marked { mark { (code) } } @else { (code) }
            }
        }
    };
    let [old, new] = row.sides.each_ref().map(|line| line.as_ref().map(side).unwrap_or_default());
    let is_gone = new.0.is_empty();
    html! {
        div.row.differs[row.differs()] {
            code { (old) @if is_gone { (notes) } }
            code { (new) @if !is_gone { (notes) } }
        }
    }
}

/// A script that tells the editor how we colour the words of the course's shaders, and those of `scripts`.
pub fn vocabulary(scripts: impl IntoIterator<Item = &'static str>) -> String {
    let words = |syntax, texts: Vec<&'static str>| -> BTreeMap<&str, &str> {
        let tokens = texts
            .into_iter()
            .flat_map(|text| highlight::tokens(syntax, text).map(|token| (&text[token.bytes], token.class)));
        let own = tokens.filter(|(_, class)| matches!(class, Class::Keyword | Class::Type | Class::Builtin));
        own.filter_map(|(word, class)| Some((word, class_name(class)?))).collect()
    };
    let paths =
        StepId::all().flat_map(|step| Api::ALL.into_iter().flat_map(move |api| step.shader_paths(api)));
    let shaders = paths.filter(|path| Syntax::of(path) == Syntax::Glsl).filter_map(|path| files::text(&path));
    let glsl = words(Syntax::Glsl, shaders.chain([include_str!("../../../docs/builtins.md")]).collect());
    let javascript = words(Syntax::JavaScript, scripts.into_iter().collect());
    format!("const VOCABULARY = {};\n", serde_json::json!({ "glsl": glsl, "javascript": javascript }))
}
