//! Code side by side: shaders in both dialects, WGSL beside its translation, and Rust beside JavaScript.

use super::code;
use super::contrast::{Columns, api_title};
use super::layout::{Layout, beside, spaced};
use super::theme::{HEADING, PLAIN};
use crate::course::contrast::Contrast;
use crate::course::{StepId, comments};
use crate::diagnostic::{Text, fill};
use crate::gl::Api;
use crate::javascript::{Line, Script};
use crate::language::Source;
use crate::language::highlight::Syntax;
use crate::runner::Plan;
use crate::scene::Shaders;

const ONE_FORM: Text = Text::new(
    "This has only a {api} form, so there is no {other} form to set beside it.",
    "它只有 {api} 版本，没有可供对照的 {other} 版本。",
);
const FROM_WGSL: Text = Text::new(
    "This is written in WGSL, and runs as the GLSL ES 3.00 generated from it. It has no WebGL1 form.",
    "它用 WGSL 写成，运行的是由此生成的 GLSL ES 3.00，没有 WebGL1 版本。",
);

/// The width from which two lines of code fit side by side.
const TWO_COLUMNS: usize = 120;

const IN_JAVASCRIPT: Text =
    Text::new("Step {step} in Rust and in JavaScript", "第 {step} 步的 Rust 与 JavaScript");
const WHOLE_PAGE: Text = Text::new(
    "For the whole page: `glessons export {step} --api {api} --out page.html`",
    "导出完整网页：`glessons export {step} --api {api} --out page.html`",
);

/// `plans` has one for each API that the subject runs under. With `fold`, what is the same is cut short.
pub(super) fn lines(plans: &[Plan], fold: bool, layout: Layout) -> Vec<String> {
    let forms: Vec<(Api, &Shaders)> =
        plans.iter().filter_map(|plan| Some((plan.api, plan.shaders.as_ref()?))).collect();
    match forms[..] {
        [(_, webgl1), (_, gles3)] => contrasted(webgl1, gles3, fold, layout),
        [(_, shaders @ Shaders { wgsl: Some(wgsl), .. })] => {
            let half = layout.width() / 2;
            let generated = spaced(shaders.sources().map(|(_, source)| listing(source, Syntax::Glsl, half)));
            spaced([
                layout.say(&FROM_WGSL, PLAIN),
                beside(&[listing(wgsl, Syntax::Wgsl, half - 1), generated], half),
            ])
        }
        [(api, shaders)] => {
            let other = if api == Api::Gles3 { Api::WebGl1 } else { Api::Gles3 };
            single(&fill!(ONE_FORM, api = api_title(api), other = api_title(other)), shaders, layout)
        }
        _ => Vec::new(),
    }
}

/// Each line of a step's script, after the line of Rust that it stands for: beside it, or as a comment above.
pub(super) fn beside_rust(step: StepId, script: &Script, layout: Layout) -> Vec<String> {
    let half = layout.width() / 2;
    let row = |line: &Line| {
        let rust = line
            .origin
            .as_ref()
            .and_then(|at| comments::files_in(layout.lang)(&at.file)?.lines().nth(at.line as usize - 1));
        let rust = rust.unwrap_or_default().trim();
        let text = comments::translate(&line.text, Syntax::JavaScript, layout.lang);
        let row = if layout.width() >= TWO_COLUMNS {
            let rust = code::fenced(Syntax::Rust, rust, half - 1);
            beside(&[rust, code::fenced(Syntax::JavaScript, &text, half)], half)
        } else {
            let indent = &line.text[..line.text.len() - line.text.trim_start().len()];
            let above = if rust.is_empty() { String::new() } else { format!("{indent}// {rust}\n") };
            code::fenced(Syntax::JavaScript, &(above + &text), layout.width())
        };
        if row.is_empty() { vec![String::new()] } else { row }
    };
    spaced([
        layout.say(&fill!(IN_JAVASCRIPT, step = step), HEADING),
        script.lines.iter().flat_map(row).collect(),
        layout.say(&fill!(WHOLE_PAGE, step = step, api = script.api.name()), PLAIN),
    ])
}

fn single(why: &Text, shaders: &Shaders, layout: Layout) -> Vec<String> {
    let listings = shaders.sources().map(|(_, source)| listing(source, Syntax::Glsl, layout.width()));
    spaced([layout.say(why, PLAIN)].into_iter().chain(listings))
}

fn contrasted(webgl1: &Shaders, gles3: &Shaders, fold: bool, layout: Layout) -> Vec<String> {
    let mut columns = Columns::new(layout);
    spaced(Contrast::of_programs(webgl1, gles3).map(|(paths, contrast)| {
        let names = paths.map(|path| path.rsplit('/').next().unwrap_or(path));
        columns.lines(&contrast, names, fold)
    }))
}

fn listing(source: &Source, syntax: Syntax, width: usize) -> Vec<String> {
    code::numbered(
        source.path(),
        |line| Some(source.origin(line)?.1),
        syntax,
        source.text().trim_end(),
        width,
    )
}
