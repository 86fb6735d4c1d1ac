//! The front page: every lesson, with a picture from it.

use maud::{Markup, html};

use super::article::{Article, Passage};
use super::layout::Layout;
use super::site::{Chapter, INSTALL, MYTHS};
use super::{code, scenes, words};
use crate::course::{Lesson, lessons};
use crate::diagnostic::{Error, fill};
use crate::language::highlight::Syntax;
use crate::runner::Session;
use crate::scene::Frame;

pub fn article(layout: &Layout) -> Article {
    let chapters = &layout.site.chapters;
    let parts = chapters.chunk_by(|a, b| a.group == b.group).filter(|part| part[0].lesson.is_some());
    let html = html! {
        article.home {
            h1 { (layout.say(&words::COURSE)) }
            p.pitch { (layout.say(&fill!(words::PITCH, count = lessons().count()))) }
            p.actions {
                a href=(layout.to(&chapters[0].page)) { (layout.say(&words::START)) }
                a href=(layout.to(MYTHS)) { (layout.say(&words::MYTHS)) }
                a href={ "#" (INSTALL) } { (layout.say(&words::INSTALL)) }
            }
            @for part in parts {
                h2 { (layout.say(&part[0].group)) }
                div.cards { @for chapter in part { (card(chapter, layout)) } }
            }
            section.install {
                h2 id=(INSTALL) { (layout.say(&words::INSTALL)) }
                p { (layout.say(&words::WHY_INSTALL)) }
                p {
                    (layout.say(&fill!(words::HOW_TO_INSTALL, rust = env!("CARGO_PKG_RUST_VERSION"))))
                    " " a href="https://rustup.rs" { "rustup.rs" }
                }
                (code::fenced(Syntax::Shell, "cargo install --locked --path .\nglessons run 1"))
                p { (layout.say(&words::ON_LINUX)) }
            }
        }
    };
    let lang = layout.lang;
    let (heading, text) =
        (words::INSTALL.get(lang).to_owned(), words::WHY_INSTALL.get(lang).replace('`', ""));
    let install = Passage { anchor: INSTALL.to_owned(), heading, text, ..Passage::default() };
    Article { title: words::COURSE.get(lang).to_owned(), html, passages: vec![install] }
}

fn card(chapter: &Chapter, layout: &Layout) -> Markup {
    html! {
        @if let Some(lesson) = chapter.lesson {
            a href=(layout.to(&chapter.page)) {
                img src={ (layout.root) (thumbnail_path(lesson)) } alt="";
                span { b { (lesson.number) } (layout.say(&chapter.title)) }
            }
        }
    }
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
