//! The styled text within a block.

use std::iter::Peekable;

use pulldown_cmark::{Event, Tag, TagEnd};
use unicode_width::UnicodeWidthChar;

use super::model::{Link, Span};
use super::path;

/// Whether this event belongs within a line of text.
pub(super) fn is_inline(event: &Event) -> bool {
    let styles = |tag| matches!(tag, TagEnd::Emphasis | TagEnd::Strong | TagEnd::Link | TagEnd::Image);
    match event {
        Event::Start(tag) => styles(tag.to_end()),
        Event::End(tag) => styles(*tag),
        Event::Rule | Event::Html(_) => false,
        _ => true,
    }
}

/// Takes the events up to the next that starts or ends a block.
pub(super) fn take<'a>(events: &mut Peekable<impl Iterator<Item = Event<'a>>>) -> Vec<Event<'a>> {
    std::iter::from_fn(|| events.next_if(is_inline)).collect()
}

/// `page` is the path of the text, which links are relative to.
pub(super) fn spans(events: &[Event], page: &str) -> Vec<Span> {
    let (mut spans, mut style) = (Vec::<Span>::new(), Span::default());
    let mut outer_styles = Vec::new();
    for (at, event) in events.iter().enumerate() {
        let (text, code) = match event {
            Event::Start(tag) => {
                outer_styles.push(style.clone());
                match tag {
                    Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. } => {
                        style.link = Some(link(dest_url, page));
                    }
                    Tag::Strong => style.strong = true,
                    _ => style.emphasis = true,
                }
                continue;
            }
            Event::End(_) => {
                style = outer_styles.pop().unwrap_or_default();
                continue;
            }
            Event::SoftBreak => {
                let before = spans.last().and_then(|span| span.text.chars().next_back());
                let after = events[at..].iter().find_map(|event| words(event)?.chars().next());
                if before.zip(after).is_some_and(|(before, after)| joins_unspaced(before, after)) {
                    continue;
                }
                (" ", false)
            }
            Event::HardBreak => ("\n", false),
            _ => (words(event).unwrap_or_default(), matches!(event, Event::Code(_))),
        };
        match spans.last_mut() {
            Some(last)
                if (last.strong, last.emphasis, last.code, &last.link)
                    == (style.strong, style.emphasis, code, &style.link) =>
            {
                last.text.push_str(text)
            }
            _ => spans.push(Span { text: text.to_owned(), code, ..style.clone() }),
        }
    }
    spans
}

/// What looks like HTML, such as the end of `vec2<f32>`, stays text.
fn words<'a>(event: &'a Event) -> Option<&'a str> {
    match event {
        Event::Text(text) | Event::Code(text) | Event::InlineHtml(text) => Some(text),
        _ => None,
    }
}

/// Chinese has no spaces, except between a character and a Latin word.
fn joins_unspaced(before: char, after: char) -> bool {
    let is_wide = |c: char| c.width() == Some(2);
    let is_chinese = |c: char| is_wide(c) || "“”‘’—…".contains(c);
    let is_wide_punctuation = |c: char| is_wide(c) && !c.is_alphanumeric();
    let pair = [before, after];
    pair.into_iter().any(is_wide_punctuation)
        || pair.into_iter().all(is_chinese) && pair.into_iter().any(is_wide)
}

fn link(target: &str, page: &str) -> Link {
    if let Some(id) = target.strip_prefix("myth:") {
        return Link::Myth(id.to_owned());
    } else if target.contains("://") {
        return Link::Web(target.to_owned());
    }
    let (path, anchor) = path::resolve(page, target);
    let anchor = anchor.map(str::to_owned);
    match path::lesson_number(&path) {
        Some(number) => Link::Lesson { number, anchor },
        None => Link::File { path, anchor },
    }
}
