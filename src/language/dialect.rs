//! The two versions of GLSL ES, and the two stages.

use serde::{Deserialize, Serialize};

/// A version of GLSL ES.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Dialect {
    /// GLSL ES 1.00, the language of WebGL1 and OpenGL ES 2.
    Es100,
    /// GLSL ES 3.00, the language of WebGL2 and OpenGL ES 3.
    Es300,
}

/// The part of the pipeline that a shader programs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Stage {
    /// Runs once for each vertex.
    Vertex,
    /// Runs once for each pixel that a shape covers.
    Fragment,
}

impl Dialect {
    /// `1.00` or `3.00`.
    pub fn number(self) -> &'static str {
        match self {
            Self::Es100 => "1.00",
            Self::Es300 => "3.00",
        }
    }
}
