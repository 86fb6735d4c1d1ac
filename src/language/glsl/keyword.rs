//! The words that each dialect keeps for itself.

use super::{Base, Precision, Scalar, Texture};
use crate::language::Dialect;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keyword {
    Attribute,
    Varying,
    Uniform,
    Const,
    In,
    Out,
    InOut,
    Centroid,
    Flat,
    Smooth,
    Invariant,
    Layout,
    /// `lowp`, `mediump` or `highp`.
    Precision(Precision),
    /// The word `precision`.
    DefaultPrecision,
    Struct,
    If,
    Else,
    For,
    While,
    Do,
    Switch,
    Case,
    Default,
    Break,
    Continue,
    Discard,
    Return,
}

impl Keyword {
    pub(super) fn is_qualifier(self) -> bool {
        use Keyword::*;
        matches!(self, Attribute | Varying | Uniform | Const | In | Out | InOut | Precision(_))
            || matches!(self, Centroid | Flat | Smooth | Invariant | Layout)
    }
}

/// What a word is in one dialect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Word {
    Name,
    /// It means nothing, and nothing may be called so.
    Reserved,
    Keyword(Keyword),
    Type(Base),
    Bool(bool),
}

/// The words that a misspelling is compared with.
pub(super) const COMMON_WORDS: &str = "attribute varying uniform const in out inout flat smooth layout lowp \
    mediump highp precision invariant struct if else for while switch case default break continue discard \
    return true false void bool int uint float vec2 vec3 vec4 ivec2 ivec3 ivec4 bvec2 bvec3 bvec4 uvec2 uvec3 \
    uvec4 mat2 mat3 mat4 sampler2D sampler3D samplerCube";

/// Whether the dialect forbids this word as a name.
pub fn is_keyword_or_reserved(word: &str, dialect: Dialect) -> bool {
    classify(word, dialect) != Word::Name
}

/// Whether this word names a type in either dialect.
pub fn is_type_name(word: &str) -> bool {
    type_named(word).is_some()
}

pub(super) fn classify(word: &str, dialect: Dialect) -> Word {
    let keyword = Word::Keyword;
    let [in_100, in_300] = match word {
        "attribute" => [keyword(Keyword::Attribute), Word::Reserved],
        "varying" => [keyword(Keyword::Varying), Word::Reserved],
        "flat" => [Word::Reserved, keyword(Keyword::Flat)],
        "switch" => [Word::Reserved, keyword(Keyword::Switch)],
        "default" => [Word::Reserved, keyword(Keyword::Default)],
        "case" => [Word::Name, keyword(Keyword::Case)],
        "smooth" => [Word::Name, keyword(Keyword::Smooth)],
        "centroid" => [Word::Name, keyword(Keyword::Centroid)],
        "layout" => [Word::Name, keyword(Keyword::Layout)],
        "packed" => [Word::Reserved, Word::Name],
        "true" | "false" => [Word::Bool(word == "true"); 2],
        _ if let Some(found) = common_keyword(word) => [keyword(found); 2],
        _ if let Some(base) = type_named(word) => [type_in_100(word, base), Word::Type(base)],
        _ if is_always_reserved(word) => [Word::Reserved; 2],
        _ if is_reserved_in_300(word) => [Word::Name, Word::Reserved],
        _ => return Word::Name,
    };
    if dialect == Dialect::Es100 { in_100 } else { in_300 }
}

fn common_keyword(word: &str) -> Option<Keyword> {
    Some(match word {
        "uniform" => Keyword::Uniform,
        "const" => Keyword::Const,
        "in" => Keyword::In,
        "out" => Keyword::Out,
        "inout" => Keyword::InOut,
        "invariant" => Keyword::Invariant,
        "lowp" => Keyword::Precision(Precision::Low),
        "mediump" => Keyword::Precision(Precision::Medium),
        "highp" => Keyword::Precision(Precision::High),
        "precision" => Keyword::DefaultPrecision,
        "struct" => Keyword::Struct,
        "if" => Keyword::If,
        "else" => Keyword::Else,
        "for" => Keyword::For,
        "while" => Keyword::While,
        "do" => Keyword::Do,
        "break" => Keyword::Break,
        "continue" => Keyword::Continue,
        "discard" => Keyword::Discard,
        "return" => Keyword::Return,
        _ => return None,
    })
}

fn type_named(word: &str) -> Option<Base> {
    Some(match word.as_bytes() {
        b"void" => Base::Void,
        b"bool" => Base::Scalar(Scalar::Bool),
        b"int" => Base::Scalar(Scalar::Int),
        b"uint" => Base::Scalar(Scalar::Uint),
        b"float" => Base::Scalar(Scalar::Float),
        [b'm', b'a', b't', size @ b'2'..=b'4'] => Base::Matrix { columns: size - b'0', rows: size - b'0' },
        [b'm', b'a', b't', columns @ b'2'..=b'4', b'x', rows @ b'2'..=b'4'] => {
            Base::Matrix { columns: columns - b'0', rows: rows - b'0' }
        }
        b"sampler2DShadow" => Base::Sampler(Scalar::Float, Texture::FlatShadow),
        b"samplerCubeShadow" => Base::Sampler(Scalar::Float, Texture::CubeShadow),
        b"sampler2DArrayShadow" => Base::Sampler(Scalar::Float, Texture::LayersShadow),
        [b'b', rest @ ..] => type_of(Scalar::Bool, rest).filter(|base| base.scalar().is_some())?,
        [b'i', rest @ ..] => type_of(Scalar::Int, rest)?,
        [b'u', rest @ ..] => type_of(Scalar::Uint, rest)?,
        rest => type_of(Scalar::Float, rest)?,
    })
}

fn type_of(scalar: Scalar, unprefixed: &[u8]) -> Option<Base> {
    Some(match unprefixed {
        [b'v', b'e', b'c', size @ b'2'..=b'4'] => Base::Vector(scalar, size - b'0'),
        b"sampler2D" => Base::Sampler(scalar, Texture::Flat),
        b"sampler3D" => Base::Sampler(scalar, Texture::Volume),
        b"samplerCube" => Base::Sampler(scalar, Texture::Cube),
        b"sampler2DArray" => Base::Sampler(scalar, Texture::Layers),
        _ => return None,
    })
}

fn type_in_100(word: &str, base: Base) -> Word {
    match base {
        Base::Sampler(Scalar::Float, Texture::Flat | Texture::Cube) => Word::Type(base),
        Base::Sampler(Scalar::Float, Texture::Volume | Texture::FlatShadow) => Word::Reserved,
        Base::Sampler(..) | Base::Scalar(Scalar::Uint) | Base::Vector(Scalar::Uint, _) => Word::Name,
        Base::Matrix { .. } if word.contains('x') => Word::Name,
        _ => Word::Type(base),
    }
}

#[rustfmt::skip]
fn is_always_reserved(word: &str) -> bool {
    matches!(
        word,
        "asm" | "class" | "union" | "enum" | "typedef" | "template" | "this" | "goto" | "inline" | "noinline"
            | "volatile" | "public" | "static" | "extern" | "external" | "interface" | "long" | "short"
            | "double" | "half" | "fixed" | "unsigned" | "superp" | "input" | "output" | "sizeof" | "cast"
            | "namespace" | "using" | "hvec2" | "hvec3" | "hvec4" | "dvec2" | "dvec3" | "dvec4" | "fvec2"
            | "fvec3" | "fvec4" | "sampler1D" | "sampler1DShadow" | "sampler2DRect" | "sampler3DRect"
            | "sampler2DRectShadow" | "samplerExternalOES" | "image1DShadow" | "image2DShadow"
            | "image1DArrayShadow" | "image2DArrayShadow"
    )
}

#[rustfmt::skip]
fn is_reserved_in_300(word: &str) -> bool {
    let has_integer_forms = |word| matches!(
        word,
        "image1D" | "image2D" | "image3D" | "imageCube" | "image1DArray" | "image2DArray" | "imageBuffer"
            | "sampler1D" | "sampler1DArray" | "sampler2DRect" | "samplerBuffer" | "sampler2DMS"
            | "sampler2DMSArray"
    );
    has_integer_forms(word) || word.strip_prefix(['i', 'u']).is_some_and(has_integer_forms) || matches!(
        word,
        "coherent" | "restrict" | "readonly" | "writeonly" | "resource" | "atomic_uint" | "noperspective"
            | "patch" | "sample" | "subroutine" | "common" | "partition" | "active" | "filter"
            | "sampler1DArrayShadow"
    )
}
