//! Wording: doctor.

crate::diagnostic::kinds! {}
