//! Wording: practice.

crate::diagnostic::kinds! {}
