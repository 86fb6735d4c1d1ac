//! Functions that naga calls and GLSL ES 3.00 lacks. naga keeps their names from the author.

use std::fmt::Write;

use crate::language::glsl::{Base, Scalar, mentions};

/// Each after those that it calls. `T` is the argument's type, and `I` and `U` its signed and unsigned kin.
const INTEGER_FUNCTIONS: [(&str, &str); 6] = [
    (
        "bitCount",
        "I bitCount(T x) { U n = U(x); n -= n >> 1 & 0x55555555u; n = (n & 0x33333333u) + (n >> 2 & 0x33333333u); \
         return I((n + (n >> 4) & 0x0f0f0f0fu) * 0x01010101u >> 24); }",
    ),
    ("findLSB", "I findLSB(T x) { I n = bitCount(~x & x - T(1)); return n | -(n >> 5); }"),
    (
        "findMSB",
        "I findMSB(T x) { U n = U(x ^ (x >> 31) * T(T(-1) >> 31 == T(-1))); \
         n |= n >> 1; n |= n >> 2; n |= n >> 4; n |= n >> 8; return bitCount(n | n >> 16) - 1; }",
    ),
    (
        "bitfieldReverse",
        "T bitfieldReverse(T x) { U n = U(x); n = n >> 1 & 0x55555555u | (n & 0x55555555u) << 1; \
         n = n >> 2 & 0x33333333u | (n & 0x33333333u) << 2; n = n >> 4 & 0x0f0f0f0fu | (n & 0x0f0f0f0fu) << 4; \
         n = n >> 8 & 0x00ff00ffu | (n & 0x00ff00ffu) << 8; return T(n >> 16 | n << 16); }",
    ),
    (
        "bitfieldExtract",
        "T bitfieldExtract(T x, int at, int bits) { return bits == 0 ? T(0) : x << 32 - at - bits >> 32 - bits; }",
    ),
    (
        "bitfieldInsert",
        "T bitfieldInsert(T x, T y, int at, int bits) { if (bits == 0) return x; \
         T mask = T(0xffffffffu >> 32 - bits << at); return x & ~mask | y << at & mask; }",
    ),
];

/// In two halves, since the power alone may be out of range.
const LDEXP: &str = "T ldexp(T x, I e) { return x * exp2(T(e / 2)) * exp2(T(e - e / 2)); }";

/// The definitions that the text needs, for every size of vector.
pub fn definitions(text: &str) -> String {
    let is_needed = |name: &str| text.contains(name) && mentions(text, name);
    let finds = is_needed("findLSB") || is_needed("findMSB");
    let integers =
        INTEGER_FUNCTIONS.iter().filter(|(name, _)| is_needed(name) || finds && *name == "bitCount");
    let integers = integers.flat_map(|(_, code)| [(*code, Scalar::Int), (*code, Scalar::Uint)]);
    let mut lines = String::new();
    for (code, scalar) in integers.chain(is_needed("ldexp").then_some((LDEXP, Scalar::Float))) {
        for size in 1..=4 {
            let spell = |word: &str| match word {
                "T" => Base::vector(scalar, size).to_string(),
                "I" => Base::vector(Scalar::Int, size).to_string(),
                "U" => Base::vector(Scalar::Uint, size).to_string(),
                _ => word.to_owned(),
            };
            let _ = writeln!(
                lines,
                "{}",
                crate::language::files::scan::pieces(code).map(spell).collect::<String>()
            );
        }
    }
    lines
}
