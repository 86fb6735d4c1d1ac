//! Splits code into classed byte ranges, for whoever chooses the colours. Any text is accepted.

mod grammar;
mod scan;

use std::ops::Range;

/// A language that the course shows code in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Syntax {
    Glsl,
    Wgsl,
    Rust,
    JavaScript,
    Shell,
    Plain,
}

impl Syntax {
    /// From a file's path, or from the word that opens a Markdown fence.
    pub fn of(name: &str) -> Self {
        match name.rsplit('.').next().unwrap_or(name).to_ascii_lowercase().as_str() {
            "glsl" | "vert" | "frag" | "vs" | "fs" | "vsh" | "fsh" => Self::Glsl,
            "wgsl" => Self::Wgsl,
            "rust" | "rs" => Self::Rust,
            "js" | "javascript" | "json" => Self::JavaScript,
            "sh" | "bash" | "shell" => Self::Shell,
            _ => Self::Plain,
        }
    }
}

/// What a stretch of code is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    /// A name, an operator or white space.
    Plain,
    Comment,
    Keyword,
    Type,
    /// Supplied by the language or by GL: `mix`, `gl_FragColor`, the method in `gl.clear`.
    Builtin,
    /// Any other name that is called, or a shell command.
    Function,
    /// A number, a truth value, a name in capitals, or a shell option.
    Constant,
    String,
    /// `#version`, `#[derive]`, `@location`.
    Directive,
}

/// One word, operator, literal, comment or run of white space.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Token {
    pub bytes: Range<usize>,
    pub class: Class,
}

/// The tokens of `text`, in order. Together they cover every byte.
pub fn tokens(syntax: Syntax, text: &str) -> impl Iterator<Item = Token> {
    let mut start = 0;
    std::iter::from_fn(move || {
        let (before, rest) = text.split_at(start);
        let (length, class) = scan::token(syntax, before, rest)?;
        start += length;
        Some(Token { bytes: start - length..start, class })
    })
}

/// Each line of `text` as classed pieces, without its line end.
pub fn lines(syntax: Syntax, text: &str) -> Vec<Vec<(&str, Class)>> {
    let (mut lines, mut line) = (Vec::new(), Vec::new());
    for Token { bytes, class } in tokens(syntax, text) {
        for (index, piece) in text[bytes].split('\n').enumerate() {
            if index > 0 {
                lines.push(std::mem::take(&mut line));
            }
            if !piece.is_empty() {
                line.push((piece, class));
            }
        }
    }
    lines.extend((!line.is_empty()).then_some(line));
    lines
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::Class::*;
    use super::{Class, Syntax, lines, tokens};

    fn classed(syntax: Syntax, text: &str) -> Vec<(&str, Class)> {
        lines(syntax, text).concat().into_iter().filter(|(_, class)| *class != Plain).collect()
    }

    #[test]
    fn glsl() {
        let text = "#version 300 es\nin vec2 uv; /* 颜色\n*/ f(mix(1.5e-3, .5, gl_FragCoord.x)); // end";
        #[rustfmt::skip]
        assert_eq!(classed(Syntax::Glsl, text), [
            ("#version", Directive), ("300", Constant), ("in", Keyword), ("vec2", Type),
            ("/* 颜色", Comment), ("*/", Comment), ("f", Function), ("mix", Builtin),
            ("1.5e-3", Constant), (".5", Constant), ("gl_FragCoord", Builtin), ("// end", Comment),
        ]);
    }

    #[test]
    fn rust_tells_lifetimes_from_characters_and_marks_gl_calls() {
        let text = r#"fn f<'a>(gl: &'a Gl) { gl.clear(COLOR_BIT, '"', "a\"b", 0..3); }"#;
        #[rustfmt::skip]
        assert_eq!(classed(Syntax::Rust, text), [
            ("fn", Keyword), ("Gl", Type), ("clear", Builtin), ("COLOR_BIT", Constant),
            ("'\"'", String), (r#""a\"b""#, String), ("0", Constant), ("3", Constant),
        ]);
    }

    #[test]
    fn wgsl_javascript_and_shell() {
        let wgsl = [("@vertex", Directive), ("fn", Keyword), ("main", Function), ("vec4f", Type)];
        assert_eq!(classed(Syntax::Wgsl, "@vertex fn main() -> vec4f"), wgsl);
        let script = [("const", Keyword), ("`a", String), ("// b`", String)];
        assert_eq!(classed(Syntax::JavaScript, "const s = `a\n// b`;"), script);
        let shell = [("glessons", Function), ("--out", Constant), ("head", Function), ("# why", Comment)];
        assert_eq!(classed(Syntax::Shell, "glessons run 1 --out a#b.png | head # why"), shell);
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn tokens_cover_any_text(text in "[a-e0-2 \n\"'`\\\\/*#@.!&\\[é颜-]{0,40}") {
            for name in ["glsl", "wgsl", "rs", "js", "sh", "text"] {
                let pieces = tokens(Syntax::of(name), &text).map(|token| &text[token.bytes]);
                prop_assert_eq!(&pieces.collect::<std::string::String>(), &text);
            }
        }
    }
}
