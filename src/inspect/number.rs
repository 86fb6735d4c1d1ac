//! A shader's numbers, read from their bits and written out.

use crate::language::glsl::Scalar;

/// Exact for every kind.
pub(super) fn decode(scalar: Scalar, word: u32) -> f64 {
    match scalar {
        Scalar::Float => f32::from_bits(word).into(),
        Scalar::Int => word.cast_signed().into(),
        Scalar::Uint | Scalar::Bool => word.into(),
    }
}

/// The fewest digits that tell a float from its neighbours; or `NaN`, `inf` or `-inf`.
pub fn number_text(number: f32) -> String {
    format!("{number:?}")
}

/// JSON has no NaN or infinity, so those are strings.
pub fn number_json(number: f32) -> serde_json::Value {
    let text = number_text(number);
    text.parse().ok().and_then(serde_json::Number::from_f64).map_or_else(|| text.into(), Into::into)
}
