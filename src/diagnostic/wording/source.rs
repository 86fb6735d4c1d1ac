//! Wording: source.

crate::diagnostic::kinds! {}
