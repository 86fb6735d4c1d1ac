//! Wording: convert.

crate::diagnostic::kinds! {}
