//! Text as HTML.

use crate::diagnostic::Lang;

/// Text that stays text, between tags or in a quoted attribute.
pub fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// How every page starts. The empty icon keeps the browser from asking a server for one.
pub fn head(lang: Lang, title: &str) -> String {
    let (lang, title) = (language_tag(lang), escape(title));
    format!(
        r#"<!doctype html>
<html lang="{lang}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<link rel="icon" href="data:,">
"#
    )
}

pub fn language_tag(lang: Lang) -> &'static str {
    match lang {
        Lang::En => "en",
        Lang::Zh => "zh-Hans",
    }
}
