//! Says why a name means nothing here.

use super::habits::{assumed_name, foreign_idiom, foreign_word, newer_name};
use super::scope::Meaning;
use super::statement::Flow;
use super::*;
use crate::diagnostic::nearest;
use crate::language::glsl::builtin::variables::VARIABLES;
use crate::language::glsl::builtin::{BuiltIn, Needs};
use crate::language::glsl::keyword::{COMMON_WORDS, Word, classify};

impl Parser<'_, '_> {
    pub(super) fn unknown_variable(&mut self, symbol: Symbol, span: Span) {
        if self.names[symbol].excused {
            return;
        }
        let name = self.names.text(symbol);
        let needs: Vec<Needs> =
            VARIABLES.iter().filter(|known| known.name == name).map(|known| known.needs).collect();
        let ended = self
            .tree
            .variables
            .iter()
            .rfind(|variable| *variable.name == *name && self.lookup(symbol).is_none());
        let diagnostic = if let Some(diagnostic) = self.unavailable(name, &needs).or_else(|| habit(name)) {
            diagnostic
        } else if let Some(variable) = ended {
            fill!(OUT_OF_SCOPE, name = name)
                .with_related(self.report.place(variable.span), phrase::DECLARED_HERE)
        } else if self.lookup(symbol).is_some()
            || BuiltIn::named(name).is_some_and(|function| function.is_in(self.target.dialect))
        {
            fill!(NOT_A_VARIABLE, name = name)
        } else {
            let provided =
                VARIABLES.iter().filter(|known| self.provides(known.needs, span)).map(|known| known.name);
            let own = self.visible(|meaning| matches!(meaning, Meaning::Variable(_)));
            self.undeclared(symbol, own.chain(provided).chain(self.macro_names()).chain(["true", "false"]))
        };
        self.names[symbol].excused = true;
        self.error(span, diagnostic);
    }

    pub(super) fn unknown_function(&mut self, symbol: Symbol, span: Span) {
        if self.names[symbol].excused {
            return;
        }
        let name = self.names.text(symbol);
        let needs: Vec<Needs> = BuiltIn::named(name)
            .iter()
            .flat_map(|found| found.overloads)
            .map(|overload| overload.needs)
            .collect();
        let built_in = BuiltIn::all()
            .filter(|function| function.is_in(self.target.dialect))
            .map(|function| function.name);
        let own = self.visible(|meaning| matches!(meaning, Meaning::Function | Meaning::Struct(_)));
        let candidates = own.chain(built_in).chain(self.macro_names()).chain(self.keywords());
        let diagnostic = self.unavailable(name, &needs).filter(|_| self.declared_later(symbol).is_none());
        let diagnostic = diagnostic.unwrap_or_else(|| self.undeclared(symbol, candidates));
        self.names[symbol].excused = true;
        self.error(span, diagnostic);
    }

    fn macro_names(&self) -> impl Iterator<Item = &str> {
        self.names.entries().iter().filter(|entry| entry.definition.is_some()).map(|entry| &*entry.text)
    }

    fn keywords<'w>(&self) -> impl Iterator<Item = &'w str> + use<'w> {
        let dialect = self.target.dialect;
        COMMON_WORDS
            .split(' ')
            .filter(move |word| !matches!(classify(word, dialect), Word::Name | Word::Reserved))
    }

    fn declared_later(&self, symbol: Symbol) -> Option<Span> {
        let mut pairs = self.tokens[self.position..].windows(2);
        pairs
            .find(|pair| matches!(pair[0].kind, Kind::Type(_)) && pair[1].kind == Kind::Name(symbol))
            .map(|pair| pair[1].span)
    }

    fn undeclared<'c>(&self, symbol: Symbol, candidates: impl Iterator<Item = &'c str>) -> Diagnostic {
        let name = self.names.text(symbol);
        // Among the shortest names, any one is near any other.
        let near = nearest(name, candidates)
            .filter(|near| name.len() > 2 || near.eq_ignore_ascii_case(name) || near.len() > 2);
        if let Some(later) = self.declared_later(symbol) {
            fill!(DECLARED_LATER, name = name).with_related(self.report.place(later), phrase::DECLARED_HERE)
        } else if let Some(diagnostic) = self.newer_word(name).or_else(|| habit(name)) {
            diagnostic
        } else if let Some(meant) = near {
            fill!(MISSPELT, name = name, meant = meant).with_replacement(meant)
        } else {
            assumed_name(name).unwrap_or_else(|| fill!(UNDECLARED, name = name))
        }
    }

    /// The error for a keyword of 3.00 in a 1.00 shader.
    fn newer_word(&self, name: &str) -> Option<Diagnostic> {
        let is_newer =
            self.is_es100() && matches!(classify(name, Dialect::Es300), Word::Keyword(_) | Word::Type(_));
        is_newer.then(|| fill!(NEEDS_ES300, feature = format!("`{name}`")))
    }

    /// Why something built in, with these forms, cannot be used here.
    fn unavailable(&self, name: &str, forms: &[Needs]) -> Option<Diagnostic> {
        let Target { dialect, stage, .. } = self.target;
        forms.first()?;
        let mut in_dialect = forms.iter().filter(|needs| needs.has_dialect(dialect)).peekable();
        if in_dialect.peek().is_none() {
            return Some(self.other_dialect(name));
        }
        Some(match in_dialect.find(|needs| needs.has_stage(stage)) {
            Some(needs) => self.missing_extension(name, needs.extension?),
            None if stage == Stage::Vertex => fill!(FRAGMENT_ONLY, name = name),
            None => fill!(VERTEX_ONLY, name = name),
        })
    }

    fn other_dialect(&self, name: &str) -> Diagnostic {
        let older = match name {
            "gl_FragColor" | "gl_FragData" => return fill!(FRAG_COLOR_REMOVED, name = name),
            _ if !self.is_es100() => {
                let meant = newer_name(name);
                return fill!(RENAMED_IN_ES300, name = name, meant = meant).with_replacement(meant);
            }
            "texture" => "texture2D(image, uv)",
            "textureProj" => "texture2DProj(image, uvw)",
            "round" | "roundEven" => "floor(x + 0.5)",
            "trunc" => "sign(x) * floor(abs(x))",
            "sinh" => "(exp(x) - exp(-x)) / 2.0",
            "cosh" => "(exp(x) + exp(-x)) / 2.0",
            "tanh" => "1.0 - 2.0 / (exp(2.0 * x) + 1.0)",
            _ => return fill!(NEEDS_ES300, feature = format!("`{name}`")),
        };
        fill!(FUNCTION_NEEDS_ES300, name = name, older = older)
    }

    pub(super) fn missing_extension(&self, name: &str, extension: Extension) -> Diagnostic {
        let (line, webgl) = (extension.name(), extension.webgl_name());
        let is_unasked =
            !self.extensions.offered.contains(&extension) && mentions(self.report.source.text(), line);
        let kind = match (extension.is_offered_by(self.target.context), extension.is_in_300()) {
            (true, _) if is_unasked && self.target.enabled != Enabled::ON_DEMAND => {
                return fill!(EXTENSION_NOT_ASKED_FOR, name = name, webgl = webgl).with_call("getExtension");
            }
            (true, true) => &NEEDS_EXTENSION,
            (false, true) => &NEEDS_EXTENSION_IN_WEBGL2,
            (_, false) => &NEEDS_EXTENSION_LINE,
        };
        fill!(kind, name = name, extension = line, webgl = webgl)
    }

    /// At the start of a statement, also mends words such as `esle` and `switch`.
    pub(super) fn repair_statement(&mut self) {
        if let (Kind::Name(symbol), Some(Flow::Switch(..))) = (self.peek(), self.flow.last())
            && let label @ ("case" | "default") = &*self.names.text(symbol).to_owned()
        {
            // Only in 1.00 are these names, and there the `switch` has been reported.
            return self.substitute(label);
        }
        if let (Kind::Name(symbol), Kind::Punct(next)) = (self.peek(), self.peek_at(1))
            && self.lookup(symbol).is_none()
        {
            let name = self.names.text(symbol);
            let meant = match (name, next) {
                ("switch", Punct::OpenParen) => Some(name),
                (_, Punct::OpenBrace) => nearest(name, ["else"]),
                (_, Punct::Semicolon) => nearest(name, ["break", "continue", "discard", "return"]),
                _ => None,
            };
            if let Some(meant) = meant.map(String::from) {
                let diagnostic = self.newer_word(name).unwrap_or_else(|| {
                    fill!(MISSPELT_KEYWORD, name = name, meant = meant).with_replacement(&meant)
                });
                self.error(self.span(), diagnostic);
                self.substitute(&meant);
            }
        }
        self.repair_word();
    }

    /// Where a declaration may start with an unknown word, reports the word and goes on with what was meant.
    pub(super) fn repair_word(&mut self) {
        while let Kind::Name(symbol) = self.peek() {
            let next = self.peek_at(1);
            if next == Kind::Punct(Punct::OpenParen)
                && self.scopes.is_global()
                && self.names.text(symbol) == "layout"
            {
                self.needs_es300(self.span(), "`layout`");
                self.recovery.meant_es300 = !self.recovery.has_version;
                while !self.eat(Punct::CloseParen) && self.peek() != Kind::End {
                    self.advance();
                }
                continue;
            }
            let precedes_type = matches!(next, Kind::Type(_))
                || matches!(next, Kind::Keyword(keyword) if keyword.is_qualifier());
            let is_unknown = self.lookup(symbol).is_none() && !self.names.text(symbol).starts_with("gl_");
            if !(precedes_type || matches!(next, Kind::Name(_) | Kind::Literal(_)))
                || !is_unknown
                || self.starts_line(1)
            {
                return;
            }
            if self.position == 0 && self.names.text(symbol) == "version" {
                self.stop(self.span(), fill!(VERSION_WITHOUT_HASH).with_replacement("#version"));
                return;
            }
            let mut meant = None;
            if !self.names[symbol].excused {
                let diagnostic;
                (diagnostic, meant) = self.unknown_word(symbol, precedes_type);
                self.names[symbol].excused = meant.is_none();
                self.error(self.span(), diagnostic);
            }
            match meant {
                Some(meant) => return self.substitute(&meant),
                None if precedes_type => _ = self.advance(),
                None => return self.replace_token(Kind::Type(Base::Error)),
            }
        }
    }

    fn unknown_word(&self, symbol: Symbol, precedes_type: bool) -> (Diagnostic, Option<String>) {
        let name = self.names.text(symbol);
        if let "attribute" | "varying" = name {
            let meant = if name == "varying" && self.target.stage == Stage::Vertex { "out" } else { "in" };
            return (
                fill!(RENAMED_IN_ES300, name = name, meant = meant).with_replacement(meant),
                Some(meant.into()),
            );
        }
        if let Some(diagnostic) = self.newer_word(name) {
            return (diagnostic, Some(name.to_owned()).filter(|_| !precedes_type));
        }
        let is_type = |word: &&str| matches!(classify(word, Dialect::Es300), Word::Type(_));
        let keywords = self.keywords().filter(|word| !precedes_type || !is_type(word));
        let structs = self.visible(|meaning| matches!(meaning, Meaning::Struct(_)));
        let diagnostic = habit(name).unwrap_or_else(|| match nearest(name, keywords.chain(structs)) {
            Some(meant) => fill!(MISSPELT_KEYWORD, name = name, meant = meant).with_replacement(meant),
            None => fill!(UNKNOWN_TYPE, name = name),
        });
        let meant = diagnostic.replacement.clone();
        (diagnostic, meant)
    }

    fn substitute(&mut self, word: &str) {
        let dialect =
            if classify(word, self.target.dialect) == Word::Reserved || self.newer_word(word).is_some() {
                Dialect::Es300
            } else {
                self.target.dialect
            };
        let kind = match classify(word, dialect) {
            Word::Keyword(keyword) => Kind::Keyword(keyword),
            Word::Type(base) => Kind::Type(base),
            _ => Kind::Name(self.names.intern(word.to_owned().into())),
        };
        self.replace_token(kind);
    }

    fn replace_token(&mut self, kind: Kind) {
        if self.peek() != Kind::End {
            self.tokens[self.position].kind = kind;
        }
    }
}

fn habit(name: &str) -> Option<Diagnostic> {
    if let Some((language, meant)) = foreign_word(name) {
        return Some(
            fill!(FOREIGN_WORD, name = name, language = language, meant = meant).with_replacement(meant),
        );
    }
    foreign_idiom(name)
        .map(|(language, meant)| fill!(FOREIGN_WORD, name = name, language = language, meant = meant))
}
