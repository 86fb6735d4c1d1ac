//! Wording: gl.

crate::diagnostic::kinds! {}
