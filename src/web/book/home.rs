//! The front page: every lesson, with a picture from it.

use super::blocks::Article;
use super::layout::Layout;
use super::site::{Chapter, MYTHS};
use super::{scenes, words};
use crate::course::{Lesson, lessons};
use crate::diagnostic::{Error, fill};
use crate::runner::Session;
use crate::scene::Frame;

pub fn article(layout: &Layout) -> Article {
    let card = |chapter: &Chapter| {
        let lesson = chapter.lesson?;
        let (address, picture) =
            (layout.to(&chapter.page), format!("{}{}", layout.root, thumbnail_path(lesson)));
        let (number, title) = (lesson.number, layout.say(&chapter.title));
        Some(format!(
            "<a href=\"{address}\"><img src=\"{picture}\" alt=\"\" loading=\"lazy\"><span><b>{number}</b>{title}</span></a>\n"
        ))
    };
    let part = |chapters: &[Chapter]| {
        let cards: String = chapters.iter().map(card).collect::<Option<_>>()?;
        Some(format!("<h2>{}</h2>\n<div class=\"cards\">\n{cards}</div>\n", layout.say(&chapters[0].group)))
    };
    let chapters = &layout.site.chapters;
    let parts: String = chapters.chunk_by(|a, b| a.group == b.group).filter_map(part).collect();
    let [title, pitch, start, myths] =
        [words::COURSE, fill!(words::PITCH, count = lessons().count()), words::START, words::MYTHS]
            .map(|text| layout.say(&text));
    let (first, to_myths) = (layout.to(&chapters[0].page), layout.to(MYTHS));
    let html = format!(
        r#"<article class="home">
<h1>{title}</h1>
<p class="pitch">{pitch}</p>
<p class="actions"><a href="{first}">{start}</a><a href="{to_myths}">{myths}</a></p>
{parts}</article>"#
    );
    Article { title: words::COURSE.get(layout.lang).to_owned(), html, passages: Vec::new() }
}

pub fn thumbnail_path(lesson: Lesson) -> String {
    format!("pictures/{}.png", lesson.folder)
}

/// The lesson's last step that is not broken on purpose, a moment after it starts.
pub fn thumbnail(lesson: Lesson) -> Result<Vec<u8>, Error> {
    let Some(step) = lesson.steps().rfind(|id| !id.step().is_broken) else { return Ok(scenes::png(None)) };
    let (plan, frame) = (step.plan(None)?, Frame { time: 1.5, ..Frame::new(400, 300) });
    let mut session = Session::start(&plan, &frame)?;
    session.draw(&frame);
    Ok(scenes::png(session.picture().as_ref()))
}
