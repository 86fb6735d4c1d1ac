//! What a probe found.
