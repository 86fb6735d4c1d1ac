//! Handles to GL's objects. They are numbered by us, so a recording means the same in any context.

use serde::{Deserialize, Serialize};

use super::features::{BOTH, Features, VERTEX_ARRAYS, WEBGL2};

/// A handle of any kind. Number 0 is what a create call that never ran leaves behind: `null`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Object {
    pub kind: ObjectKind,
    pub id: u32,
}

/// A handle of one kind.
pub trait Handle: Copy + Into<Object> {
    const KIND: ObjectKind;

    fn numbered(id: u32) -> Self;
}

macro_rules! handles {
    ($($(#[$doc:meta])* $kind:ident $noun:literal $webgl:literal $(in $needs:expr)?,)*) => {
        /// Saved recordings store it by position, so add to the end.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
        pub enum ObjectKind { $($kind),* }

        impl ObjectKind {
            pub const ALL: [Self; [$($noun),*].len()] = [$(Self::$kind),*];

            pub fn noun(self) -> &'static str {
                match self { $(Self::$kind => $noun),* }
            }

            pub fn class(self) -> &'static str {
                match self { $(Self::$kind => concat!("WebGL", $webgl)),* }
            }

            pub fn needs(self) -> Features {
                match self { $(Self::$kind => [$($needs,)? BOTH][0]),* }
            }

            pub fn create_call(self) -> &'static str {
                let usual = match self { $(Self::$kind => concat!("create", $webgl)),* };
                match self {
                    Self::Fence => "fenceSync",
                    Self::UniformLocation => "getUniformLocation",
                    _ => usual,
                }
            }

            pub fn delete_call(self) -> &'static str {
                match self { $(Self::$kind => concat!("delete", $webgl)),* }
            }

            pub fn is_call(self) -> &'static str {
                match self { $(Self::$kind => concat!("is", $webgl)),* }
            }
        }

        $(
            $(#[$doc])*
            #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
            pub struct $kind(pub(crate) u32);

            impl Handle for $kind {
                const KIND: ObjectKind = ObjectKind::$kind;

                fn numbered(id: u32) -> Self {
                    Self(id)
                }
            }

            impl From<$kind> for Object {
                #[inline]
                fn from(handle: $kind) -> Self {
                    Self { kind: ObjectKind::$kind, id: handle.0 }
                }
            }
        )*
    };
}

handles! {
    /// Bytes on the GPU.
    Buffer "buffer" "Buffer",
    /// One stage's code.
    Shader "shader" "Shader",
    /// A vertex shader and a fragment shader, linked.
    Program "program" "Program",
    /// An image that shaders can sample.
    Texture "texture" "Texture",
    /// A set of images to draw into.
    Framebuffer "framebuffer" "Framebuffer",
    /// An image that can only be drawn into.
    Renderbuffer "renderbuffer" "Renderbuffer",
    /// A saved set of attribute settings.
    VertexArray "vertexArray" "VertexArray" in WEBGL2 | VERTEX_ARRAYS,
    /// Where one uniform of one program lives.
    UniformLocation "location" "UniformLocation",
    /// Filters and wrapping, kept apart from any texture.
    Sampler "sampler" "Sampler" in WEBGL2,
    /// A count of what some draws did.
    Query "query" "Query" in WEBGL2,
    /// The buffers that take a vertex shader's outputs.
    TransformFeedback "transformFeedback" "TransformFeedback" in WEBGL2,
    /// A mark in the stream of calls, which the GPU reaches in time.
    Fence "sync" "Sync" in WEBGL2,
}

impl Object {
    /// The number of a handle that belongs to another context.
    pub const FOREIGN: u32 = u32::MAX;

    /// The handle, if it is of that kind.
    pub fn handle<T: Handle>(self) -> Option<T> {
        (self.kind == T::KIND).then(|| T::numbered(self.id))
    }
}

impl std::fmt::Display for Object {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self.id {
            0 => formatter.write_str("null"),
            id => write!(formatter, "{}{id}", self.kind.noun()),
        }
    }
}
