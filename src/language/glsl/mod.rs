//! glsl
