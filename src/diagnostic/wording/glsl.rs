//! Wording: glsl.

crate::diagnostic::kinds! {}
