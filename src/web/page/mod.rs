//! A scene as one HTML file that needs nothing else.

use super::html::{escape, head};
use crate::diagnostic::{Lang, Text, fill};
use crate::javascript::{Script, Sizing, template};
use crate::scene::Frame;

const RECORDED_LOOP: Text = Text::new(
    "A recorded loop of {seconds} s stands in for the numbers that Rust works out from the time.",
    "由 Rust 根据时间算出的数值，在这里是一段 {seconds} 秒的录制循环。",
);

pub struct Page<'a> {
    pub title: &'a str,
    pub lang: Lang,
    pub script: &'a Script,
    /// Where the pointer is until it moves.
    pub mouse: [f32; 2],
    pub frozen_at: Option<f32>,
}

impl Script {
    /// What a reader should be told about how it moves.
    pub fn note(&self) -> Option<Text> {
        self.recorded_seconds.map(|seconds| fill!(RECORDED_LOOP, seconds = format!("{seconds:.1}")))
    }

    fn size_literal(&self) -> String {
        match self.sizing {
            Sizing::Any => "null".to_owned(),
            Sizing::Multiples(width, height) => {
                format!("{{ width: {width}, height: {height}, grows: true }}")
            }
            Sizing::Exactly(width, height) => format!("{{ width: {width}, height: {height}, grows: false }}"),
        }
    }

    /// The declaration of `DATA`, or nothing when it needs none.
    fn data_declaration(&self) -> String {
        let members: String = self.data.iter().map(|(name, value)| format!("  {name}: {value},\n")).collect();
        if members.is_empty() { members } else { format!("const DATA = {{\n{members}}};\n") }
    }
}

impl Page<'_> {
    pub fn html(&self) -> String {
        let script = self.script;
        let note = script.note().map(|note| format!("<p id=\"note\">{}</p>\n", escape(note.get(self.lang))));
        let sources = script
            .sources
            .iter()
            .map(|(name, source)| format!("const {name} = {};\n\n", template(source.text())));
        let data = match script.data_declaration() {
            none if none.is_empty() => none,
            data => format!(
                "<script>\n// What is too long to read. The script above runs after this one.\n{data}</script>\n"
            ),
        };
        [
            &head(self.lang, self.title),
            concat!("<style>\n", include_str!("page.css"), "</style>\n"),
            "<main><canvas></canvas></main>\n<pre id=\"log\" role=\"alert\"></pre>\n",
            &note.unwrap_or_default(),
            "<script type=\"module\">\n",
            &self.settings(),
            concat!(include_str!("open.js"), "\n"),
            &sources.collect::<String>(),
            &script.code(),
            concat!("\n", include_str!("play.js"), "</script>\n"),
            &data,
        ]
        .concat()
    }

    fn settings(&self) -> String {
        let Self { script, mouse: [x, y], .. } = self;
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
  size: {size}, // {about_size}
  mouse: {{ x: {x}, y: {y} }}, // until the pointer moves
  frozenAt: {frozen_at}, // or end the address with #t=SECONDS
  frozenStart: {started}, // when a frozen page started, in seconds since 1970
}};

"
        )
    }
}
