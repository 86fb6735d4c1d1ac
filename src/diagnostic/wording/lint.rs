//! Wording: lint.

crate::diagnostic::kinds! {}
