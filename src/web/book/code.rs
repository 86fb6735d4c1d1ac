//! Highlighted code.

use std::collections::BTreeMap;

use super::layout::Layout;
use crate::course::contrast::{Contrast, Line, Row};
use crate::course::{StepId, files};
use crate::diagnostic::Error;
use crate::gl::Api;
use crate::language::highlight::{self, Class, Syntax};
use crate::web::html::escape;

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

fn piece(text: &str, class: Class) -> String {
    let text = escape(text);
    class_name(class).map_or(text.clone(), |name| format!("<i class={name}>{text}</i>"))
}

fn lines(syntax: Syntax, text: &str) -> impl Iterator<Item = String> {
    let lines = highlight::lines(syntax, text).into_iter();
    lines.map(|line| line.into_iter().map(|(text, class)| piece(text, class)).collect())
}

/// A sentence in which code stands between backticks.
pub fn message(text: &str) -> String {
    let part =
        |(index, text)| if index % 2 == 1 { format!("<code>{text}</code>") } else { String::from(text) };
    escape(text).split('`').enumerate().map(part).collect()
}

pub fn fenced(syntax: Syntax, text: &str) -> String {
    format!("<pre class=\"fenced\">{}</pre>", lines(syntax, text).collect::<Vec<_>>().join("\n"))
}

/// Lines of a file, numbered, under its path.
pub fn listing(file: &str, first_line: u32, text: &str) -> String {
    let lines: String = lines(Syntax::of(file), text).map(|line| format!("<span>{line}</span>\n")).collect();
    let (file, before) = (escape(file), first_line.saturating_sub(1));
    format!(
        "<figure class=\"listing\"><figcaption>{file}</figcaption><pre style=\"counter-reset: line {before}\">{lines}</pre></figure>"
    )
}

/// A step's shaders in both dialects, or in the one form that it has.
pub fn contrast(step: StepId, layout: &Layout) -> Result<String, Error> {
    let plans = step.plans()?;
    let forms: Vec<_> = plans.iter().filter_map(|plan| plan.shaders.as_ref()).collect();
    let [webgl1, gles3] = forms[..] else {
        let sources = forms
            .iter()
            .flat_map(|shaders| shaders.wgsl.iter().chain(shaders.sources().map(|(_, source)| source)));
        return Ok(sources.map(|source| listing(source.path(), 1, source.text().trim_end())).collect());
    };
    let (mut html, mut notes) = (String::new(), Vec::new());
    for ([path, _], contrast) in Contrast::of_programs(webgl1, gles3) {
        let mut number = |note: &usize| {
            let note = &contrast.notes[*note];
            let known = notes.iter().position(|known| known == note).unwrap_or_else(|| {
                notes.push(note.clone());
                notes.len() - 1
            });
            format!("<sup>{}</sup>", known + 1)
        };
        let name = escape(path.rsplit('/').next().unwrap_or(path));
        html += &format!(
            "<div class=\"names\"><span>{name} <b>WebGL1</b></span><span><b>WebGL2</b></span></div>"
        );
        for rows in contrast.rows.chunk_by(|a, b| a.differs() == b.differs()) {
            let is_folded =
                |index: usize| !rows[0].differs() && rows.len() > 3 && (1..rows.len() - 1).contains(&index);
            for (index, row) in rows.iter().enumerate() {
                match is_folded(index) {
                    true if index == 1 => html += "<div class=\"folded\">⋯</div>",
                    true => {}
                    false => {
                        html += &contrast_row(row, &row.notes.iter().map(&mut number).collect::<String>())
                    }
                }
            }
        }
    }
    let notes: String = notes.iter().map(|note| format!("<li>{}", layout.say(note))).collect();
    Ok(format!("<figure class=\"contrast\">{html}<ol>{notes}</ol></figure>"))
}

fn contrast_row(row: &Row, notes: &str) -> String {
    let side = |line: &Line| -> String {
        let runs = line.pieces.chunk_by(|a, b| a.marked == b.marked);
        runs.map(|run| {
            let html: String = run.iter().map(|one| piece(&one.text, one.class)).collect();
            if run[0].marked { format!("<mark>{html}</mark>") } else { html }
        })
        .collect()
    };
    let [mut old, mut new] = row.sides.each_ref().map(|line| line.as_ref().map(side).unwrap_or_default());
    *(if new.is_empty() { &mut old } else { &mut new }) += notes;
    let class = if row.differs() { "row differs" } else { "row" };
    format!("<div class=\"{class}\"><code>{old}</code><code>{new}</code></div>")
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
