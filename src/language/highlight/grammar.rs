//! What sets each C-like language apart.

use super::{Class, Syntax};
use crate::language::Dialect;
use crate::language::glsl::builtin::BuiltIn;
use crate::language::glsl::{is_keyword_or_reserved, is_type_name};

pub(super) struct Grammar {
    /// The characters that open a string.
    pub quotes: &'static str,
    /// The characters that open a directive or an attribute.
    pub directive: &'static str,
    /// The class of a word that the language itself defines.
    pub word: fn(&str) -> Option<Class>,
}

pub(super) fn of(syntax: Syntax) -> Grammar {
    match syntax {
        Syntax::Glsl => Grammar { quotes: "", directive: "", word: glsl },
        Syntax::Wgsl => Grammar { quotes: "", directive: "@", word: wgsl },
        Syntax::Rust => Grammar { quotes: "\"", directive: "#", word: rust },
        Syntax::JavaScript => Grammar { quotes: "\"'`", directive: "", word: javascript },
        Syntax::Shell | Syntax::Plain => Grammar { quotes: "", directive: "", word: |_| None },
    }
}

fn glsl(word: &str) -> Option<Class> {
    Some(match word {
        _ if is_type_name(word) => Class::Type,
        // 3.00 keeps nearly all of 1.00's words, `attribute` and `varying` among them.
        _ if is_keyword_or_reserved(word, Dialect::Es300) => Class::Keyword,
        _ if word.starts_with("gl_") || BuiltIn::named(word).is_some() => Class::Builtin,
        _ => return None,
    })
}

fn wgsl(word: &str) -> Option<Class> {
    let shape = word.strip_prefix("vec").or(word.strip_prefix("mat")).map(str::as_bytes);
    Some(match word {
        "alias" | "break" | "case" | "const" | "const_assert" | "continue" | "continuing" | "default"
        | "discard" | "else" | "enable" | "fn" | "for" | "if" | "let" | "loop" | "override" | "private"
        | "return" | "storage" | "struct" | "switch" | "uniform" | "var" | "while" => Class::Keyword,
        "array" | "bool" | "f16" | "f32" | "i32" | "ptr" | "sampler" | "u32" => Class::Type,
        _ if matches!(shape, Some([b'2'..=b'4', ..])) || word.starts_with("texture_") => Class::Type,
        "atan2" | "bitcast" | "dpdx" | "dpdy" | "inverseSqrt" | "saturate" | "select" | "textureLoad"
        | "textureSample" => Class::Builtin,
        // The rest of WGSL's functions have GLSL's names.
        _ => return glsl(word).filter(|class| *class == Class::Builtin),
    })
}

fn rust(word: &str) -> Option<Class> {
    Some(match word {
        "as" | "break" | "const" | "continue" | "crate" | "dyn" | "else" | "enum" | "fn" | "for" | "if"
        | "impl" | "in" | "let" | "loop" | "match" | "mod" | "move" | "mut" | "pub" | "ref" | "return"
        | "self" | "static" | "struct" | "super" | "trait" | "type" | "unsafe" | "use" | "where"
        | "while" => Class::Keyword,
        "bool" | "char" | "f32" | "f64" | "i8" | "i16" | "i32" | "i64" | "isize" | "str" | "u8" | "u16"
        | "u32" | "u64" | "usize" => Class::Type,
        _ => return None,
    })
}

fn javascript(word: &str) -> Option<Class> {
    Some(match word {
        "async" | "await" | "break" | "case" | "catch" | "class" | "const" | "continue" | "default"
        | "do" | "else" | "export" | "finally" | "for" | "function" | "if" | "import" | "in"
        | "instanceof" | "let" | "new" | "of" | "return" | "switch" | "this" | "throw" | "try" | "typeof"
        | "var" | "while" => Class::Keyword,
        "null" | "undefined" => Class::Constant,
        _ => return None,
    })
}
