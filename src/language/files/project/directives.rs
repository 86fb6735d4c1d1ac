//! The `#iChannel` lines of VS Code's Shader Toy extension.

use super::CHANNELS;
use crate::language::Source;
use crate::language::files::scan::{directive, without_comments};
use crate::language::files::without_directives;

/// `#iChannel0 "file://a.png"`, or with a setting, `#iChannel0::WrapMode "Repeat"`.
pub struct Line<'a> {
    pub channel: usize,
    pub is_setting: bool,
    pub value: &'a str,
}

fn channel(name: &str) -> Option<usize> {
    name.strip_prefix("iChannel")?.parse().ok().filter(|number| *number < CHANNELS)
}

pub fn without_channel_lines(source: Source) -> Source {
    let has_any = source.text().contains("#iChannel");
    if has_any { without_directives(&source, |name, _| channel(name).is_some()) } else { source }
}

pub fn read(text: &str) -> Vec<Line<'_>> {
    let code = without_comments(text);
    // The `//` of an address starts no comment, so the value is read from the text itself.
    let lines = text.split('\n').zip(code.split('\n')).filter_map(|(line, code)| {
        let (name, rest) = directive(code)?;
        let value = line.split(['"', '\'']).nth(1)?;
        Some(Line { channel: channel(name)?, is_setting: rest.starts_with("::"), value })
    });
    lines.collect()
}
