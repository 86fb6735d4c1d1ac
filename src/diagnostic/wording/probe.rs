//! Wording: probe.

crate::diagnostic::kinds! {}
