//! A scene as one HTML file that needs nothing else.

mod carrier;

pub use carrier::Carrier;
use maud::{PreEscaped, html};

use super::html::document;
use crate::course::comments;
use crate::diagnostic::{Lang, Text};
use crate::javascript::{Script, Sizing, template};
use crate::language::highlight::Syntax;
use crate::scene::Frame;

const BROKEN: Text = Text::new(
    "This step is broken on purpose. Its lesson shows how to find the fault and mend it.",
    "这一步是故意写错的。课文会讲解如何找出并修好这个错误。",
);
const ABOUT_DATA: &str = "// What is too long to read. The script above runs after this one.\n";

pub struct Page<'a> {
    pub title: &'a str,
    pub lang: Lang,
    pub script: &'a Script,
    /// Where the pointer is until it moves.
    pub mouse: [f32; 2],
    pub frozen_at: Option<f32>,
    /// It is a step that is broken on purpose.
    pub is_broken: bool,
}

impl Script {
    fn size_literal(&self) -> String {
        match self.sizing {
            Sizing::Any => "null".to_owned(),
            Sizing::Multiples(width, height) => {
                format!("{{ width: {width}, height: {height}, grows: true }}")
            }
            Sizing::Exactly(width, height) => format!("{{ width: {width}, height: {height}, grows: false }}"),
        }
    }
}

impl Page<'_> {
    pub fn html(&self) -> String {
        let (script, lang) = (self.script, self.lang);
        let ours = |code: &str| comments::translate(code, Syntax::JavaScript, lang).into_owned();
        let sources = script
            .sources
            .iter()
            .map(|(name, source)| format!("const {name} = {};\n\n", template(source.text())));
        let code = [
            ours(&self.settings()),
            ours(concat!(include_str!("open.js"), "\n")),
            sources.collect(),
            ours(&script.code()),
            ours(concat!("\n", include_str!("play.js"))),
        ];
        let data = script.data_declaration();
        // A script's text is not HTML. Its literals were written so that none can end it.
        let body = html! {
            main { canvas {} } "\n"
            pre #log role="alert" {} "\n"
            @if self.is_broken { p #note { (BROKEN.get(lang)) } "\n" }
            script type="module" { "\n" (PreEscaped(code.concat())) } "\n"
            @if !data.is_empty() { script { "\n" (PreEscaped(ours(ABOUT_DATA) + &data)) } "\n" }
        };
        document(lang, self.title, html! { style { "\n" (PreEscaped(include_str!("page.css"))) } }, body)
    }

    fn settings(&self) -> String {
        let Self { script, mouse: [x, y], .. } = self;
        let stencil = script.stencil;
        let (context, antialias, size) = (script.context_name(), script.antialias, script.size_literal());
        let about_size = match script.sizing {
            Sizing::Any => "the canvas fills the window",
            Sizing::Multiples(..) => "the numbers below suit this shape, so the canvas is a multiple of it",
            Sizing::Exactly(..) => "in the screen's own pixels",
        };
        let frozen_at = self.frozen_at.map_or("null".to_owned(), |time| time.to_string());
        let started = Frame::new(1, 1).started;
        format!(
            "const PAGE = {{
  context: \"{context}\",
  antialias: {antialias},
  stencil: {stencil},
  size: {size}, // {about_size}
  mouse: {{ x: {x}, y: {y} }}, // until the pointer moves
  frozenAt: {frozen_at}, // or end the address with #t=SECONDS
  frozenStart: {started}, // when a frozen page started, in seconds since 1970
}};

"
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_comment_of_a_page_and_of_its_helpers_has_its_chinese() {
        let plan = crate::course::StepId::find("1").unwrap().plan(None).unwrap();
        let mut script = plan.script(&plan.first_frame()).unwrap();
        let mut code = ABOUT_DATA.to_owned();
        for sizing in [Sizing::Any, Sizing::Multiples(4, 3), Sizing::Exactly(4, 3)] {
            script.sizing = sizing;
            let (title, lang, mouse) = ("", Lang::Zh, [0.0; 2]);
            code +=
                &Page { title, lang, script: &script, mouse, frozen_at: None, is_broken: false }.settings();
        }
        for folder in ["src/web/page", "src/javascript/helpers"] {
            let files = std::fs::read_dir(format!("{}/{folder}", env!("CARGO_MANIFEST_DIR"))).unwrap();
            let scripts =
                files.map(|file| file.unwrap().path()).filter(|path| path.extension().unwrap() == "js");
            code.extend(scripts.map(|path| std::fs::read_to_string(path).unwrap()));
        }
        let lacking = comments::untranslated(&code, Syntax::JavaScript);
        assert_eq!(lacking, [""; 0], "add these to src/course/script-comments.txt");
    }
}
