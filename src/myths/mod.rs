//! myths
