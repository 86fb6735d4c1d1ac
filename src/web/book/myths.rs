//! The page of myths.

use maud::{Markup, html};

use super::article::{Article, Passage};
use super::layout::Layout;
use super::site::{citation_anchor, lesson_page};
use super::words;
use crate::course::lessons;
use crate::diagnostic::fill;
use crate::myths::{Myth, Verdict};

pub fn article(layout: &Layout) -> Article {
    let (myths, lang) = (Myth::all(), layout.lang);
    let html = html! {
        article {
            p.kicker { (layout.say(&words::MORE)) }
            h1 { (layout.say(&words::MYTHS)) }
            p { (layout.say(&words::ABOUT_MYTHS)) }
            @for myth in &myths { (card(myth, layout)) }
        }
    };
    let passage = |myth: &&Myth| {
        let heading =
            fill!(words::MYTH_FOUND, id = myth.id, verdict = myth.verdict.text(), claim = myth.claim);
        let [heading, text] = [&heading, &myth.rule].map(|text| text.get(lang).replace('`', ""));
        Passage { anchor: myth.id.to_owned(), heading, text, ..Passage::default() }
    };
    Article { title: words::MYTHS.get(lang).to_owned(), html, passages: myths.iter().map(passage).collect() }
}

fn card(myth: &Myth, layout: &Layout) -> Markup {
    let is_false = myth.verdict == Verdict::False;
    html! {
        section.myth.error[is_false].warning[!is_false] id=(myth.id) {
            h2 { small { (myth.id) } q { (layout.say(&myth.claim)) } }
            p { b { (layout.say(&myth.verdict.text())) } " " (layout.say(&myth.rule)) }
            p.more {
                @for lesson in lessons() {
                    @let cites = lesson.cites(myth.id, layout.lang);
                    @if cites || lesson.number == myth.lesson {
                        a href={ (lesson_page(lesson)) @if cites { "#" (citation_anchor(myth.id)) } } {
                            (layout.say(&fill!(words::LESSON, number = lesson.number)))
                        }
                    }
                }
                code { "glessons myths " (myth.id) }
            }
        }
    }
}
