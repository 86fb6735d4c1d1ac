//! The lessons and their steps, by part.

use super::layout::{Layout, ended, spaced};
use super::prose;
use super::styled::Styled;
use super::theme::{CODE, PLAIN, QUIET, STRONG};
use crate::course::{Lesson, PARTS, lessons};
use crate::diagnostic::Text;
use crate::gl::Api;

const GLES3_ONLY: Text = Text::new("GLES3 only", "仅 GLES3");
const WEBGL1_ONLY: Text = Text::new("WebGL1 only", "仅 WebGL1");
const BROKEN: Text = Text::new("broken on purpose", "故意写错");
const HOW_TO_START: Text = Text::new(
    "Start with `glessons read 1`. Draw any step with `glessons run 10.1`.",
    "从 `glessons read 1 --lang zh` 开始阅读。用 `glessons run 10.1` 这样的命令可以运行任何一步。",
);

pub fn render(layout: Layout) -> String {
    let mut blocks = Vec::new();
    for lesson in lessons() {
        blocks.extend(
            PARTS.iter().find(|(first, _)| *first == lesson.number).map(|(_, part)| layout.heading(part)),
        );
        blocks.push(entry(lesson, layout));
    }
    blocks.push(layout.say(&HOW_TO_START, PLAIN));
    ended(spaced(blocks))
}

fn entry(lesson: Lesson, layout: Layout) -> Vec<String> {
    let (titles, width) = (lesson.titles(layout.lang), layout.prose_width());
    let title = Styled::new(&titles.lesson, STRONG).with("  ", PLAIN).with(lesson.name, QUIET);
    let mut lines = prose::labelled(&Styled::new(&format!("{:>2}  ", lesson.number), STRONG), &title, width);
    for id in lesson.steps() {
        let only = match id.apis()[..] {
            [Api::Gles3] => Some(GLES3_ONLY),
            [Api::WebGl1] => Some(WEBGL1_ONLY),
            _ => None,
        };
        let mut title = Styled::new(titles.step(id), PLAIN);
        for tag in only.into_iter().chain(id.step().is_broken.then_some(BROKEN)) {
            title.push(&format!("  [{}]", tag.get(layout.lang)), QUIET);
        }
        lines.extend(prose::labelled(&Styled::new(&format!("    {id:<6}"), CODE), &title, width));
    }
    lines
}
