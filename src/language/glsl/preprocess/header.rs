//! `#version`, `#extension` and `#pragma`.

use super::directive::Line;
use super::{PieceKind, Preprocessor};
use crate::diagnostic::wording::glsl::*;
use crate::diagnostic::{Text, fill};
use crate::language::glsl::Extension;
use crate::language::{Dialect, Stage};

impl Preprocessor<'_, '_> {
    fn spellings(&self, line: Line) -> Vec<String> {
        let spelling = |piece: &super::Piece| match piece.kind {
            PieceKind::Word(symbol) | PieceKind::Number(symbol) => self.names.text(symbol).to_owned(),
            _ => self.report.text(piece.span).to_owned(),
        };
        line.pieces.iter().map(spelling).collect()
    }

    pub(super) fn version(&mut self, line: Line) {
        let words = self.spellings(line);
        let words: Vec<&str> = words.iter().map(String::as_str).collect();
        let written = self.report.quote(line.span);
        let dialect = match words[..] {
            ["100"] => Dialect::Es100,
            ["300", "es"] => Dialect::Es300,
            [number, ..] if number.starts_with("100") || number.starts_with("300") => {
                let meant = if number.starts_with('1') { "#version 100" } else { "#version 300 es" };
                let diagnostic = fill!(VERSION_MISSPELT, written = written, meant = meant);
                return self.report.stop(line.span, diagnostic.with_replacement(meant));
            }
            [number] | [number, "core" | "compatibility"] if is_desktop_version(number) => {
                let diagnostic =
                    fill!(DESKTOP_VERSION, written = written).with_replacement("#version 300 es");
                return self.report.stop(line.span, diagnostic);
            }
            _ => return self.report.stop(line.span, fill!(UNKNOWN_VERSION, written = written)),
        };
        let comes_first = !self.seen_code && self.out.directives.is_empty();
        let on_first_line = self.report.source.line_of(line.next as usize - 1) == 1;
        let misplaced = match dialect {
            Dialect::Es100 => (!comes_first).then(|| fill!(VERSION_NOT_FIRST)),
            Dialect::Es300 => (!comes_first || !on_first_line).then(|| fill!(VERSION_NOT_ON_LINE_ONE)),
        };
        match misplaced {
            Some(diagnostic) if dialect == self.target.dialect => self.report.add(line.span, diagnostic),
            Some(diagnostic) => self.report.stop(line.span, diagnostic),
            None if dialect == Dialect::Es300 && self.target.context == Dialect::Es100 => {
                self.report.stop(line.span, fill!(VERSION_NEEDS_WEBGL2));
            }
            None => {}
        }
    }

    pub(super) fn extension(&mut self, line: Line) {
        let words = self.spellings(line);
        let words: Vec<&str> = words.iter().map(String::as_str).collect();
        let (name, behavior) = match words[..] {
            ["all", ":", behavior @ ("warn" | "disable")] => ("all", behavior),
            [name, ":", behavior @ ("require" | "enable" | "warn" | "disable")]
                if name != "all" && self.word_of(&line.pieces[0]).is_some() =>
            {
                (name, behavior)
            }
            _ => {
                let named = words.first().and_then(|name| Extension::named(name));
                named.inspect(|extension| self.out.extensions.switch(*extension, line.span.start, true));
                return self.report.add(line.span, fill!(EXTENSION_SYNTAX));
            }
        };
        if self.seen_code {
            let is_tolerated = self.target.context == Dialect::Es100 && behavior != "disable";
            self.report.add(
                line.span,
                if is_tolerated { fill!(EXTENSION_LATE_IN_WEBGL1) } else { fill!(EXTENSION_LATE) },
            );
        }
        let mut chosen = self.out.extensions.offered.clone();
        chosen.retain(|extension| name == "all" || extension.name() == name);
        for extension in &chosen {
            self.out.extensions.switch(*extension, line.span.start, behavior != "disable");
        }
        if chosen.is_empty() && name != "all" {
            self.lacks_extension(name, behavior, line);
        }
    }

    fn lacks_extension(&mut self, name: &str, behavior: &str, line: Line) {
        let (context, is_required) = (self.target.context, behavior == "require");
        let advice = match Extension::named(name) {
            Some(extension) if extension.is_offered_by(context) => {
                if behavior == "disable" {
                    return;
                }
                // Whatever then uses the extension has an error of its own.
                let kind = if is_required { &EXTENSION_NOT_ASKED_FOR } else { &EXTENSION_LINE_IDLE };
                let diagnostic = fill!(kind, name = name, webgl = extension.webgl_name());
                return self.report.add(line.pieces[0].span, diagnostic.with_call("getExtension"));
            }
            Some(_) if context == Dialect::Es100 => phrase::EXTENSION_NEEDS_WEBGL2,
            Some(_) if self.target.dialect == Dialect::Es300 => phrase::EXTENSION_IS_BUILT_IN,
            Some(_) => phrase::EXTENSION_NEEDS_WEBGL1,
            None => {
                let known = Extension::all().filter(|extension| extension.is_offered_by(context));
                fill!(phrase::KNOWN_EXTENSIONS, known = Text::list(known.map(Extension::name)))
            }
        };
        let kind = if is_required { &EXTENSION_UNAVAILABLE } else { &EXTENSION_IGNORED };
        self.report.add(line.pieces[0].span, fill!(kind, name = name, advice = advice));
    }

    pub(super) fn pragma(&mut self, line: Line) {
        let words = self.spellings(line);
        let words: Vec<&str> = words.iter().map(String::as_str).collect();
        match words[..] {
            ["STDGL", "invariant", "(", "all", ")"] => {
                self.out.all_invariant = true;
                if (self.target.dialect, self.target.stage) == (Dialect::Es300, Stage::Fragment) {
                    self.report.add(line.span, fill!(PRAGMA_INVARIANT));
                }
            }
            ["optimize" | "debug", "(", "on" | "off", ")"] => {}
            [name @ ("optimize" | "debug")] => self.report.add(line.span, fill!(PRAGMA_VALUE, name = name)),
            [name @ ("optimize" | "debug"), "(", _, ")"] if self.word_of(&line.pieces[2]).is_some() => {
                self.report.add(line.span, fill!(PRAGMA_VALUE, name = name));
            }
            _ => {}
        }
    }
}

fn is_desktop_version(number: &str) -> bool {
    number
        .parse()
        .is_ok_and(|number: u32| number.is_multiple_of(10) && matches!(number, 110..=150 | 330 | 400..=460))
}
