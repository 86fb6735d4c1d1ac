//! Probing a session.
