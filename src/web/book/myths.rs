//! The page of myths.

use super::blocks::Article;
use super::layout::Layout;
use super::search::Passage;
use super::words;
use crate::course::text::Link;
use crate::diagnostic::fill;
use crate::myths::{Myth, Verdict};

pub fn article(layout: &Layout) -> Article {
    let card = |myth: &&Myth| {
        let Myth { id, lesson, .. } = myth;
        let class = if myth.verdict == Verdict::False { "error" } else { "warning" };
        let address =
            layout.site.address(&Link::Lesson { number: *lesson, anchor: None }).unwrap_or_default();
        let [claim, verdict, rule, lesson] =
            [&myth.claim, &myth.verdict.text(), &myth.rule, &fill!(words::LESSON, number = lesson)]
                .map(|text| layout.say(text));
        format!(
            r#"<section class="myth {class}" id="{id}"><h2><small>{id}</small><q>{claim}</q></h2>
<p><b>{verdict}</b> {rule}</p>
<p class="more"><a href="{address}">{lesson}</a><code>glessons myths {id}</code></p></section>
"#
        )
    };
    let passage = |myth: &&Myth| Passage {
        level: 3,
        anchor: myth.id.to_owned(),
        heading: format!("{} {}", myth.id, myth.claim.get(layout.lang).replace('`', "")),
        text: myth.rule.get(layout.lang).replace('`', ""),
    };
    let myths = Myth::all();
    let [kicker, title, about] =
        [words::MORE, words::MYTHS, words::ABOUT_MYTHS].map(|text| layout.say(&text));
    let cards: String = myths.iter().map(card).collect();
    let html = format!(
        "<article>\n<p class=\"kicker\">{kicker}</p>\n<h1>{title}</h1>\n<p>{about}</p>\n{cards}</article>"
    );
    Article { title, html, passages: myths.iter().map(passage).collect() }
}
