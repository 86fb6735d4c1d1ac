//! Handles to GL's objects. They are numbered by us, so a recording means the same in any context.

/// A handle of any kind. Number 0 is what a create call that never ran leaves behind: `null`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Object {
    pub kind: ObjectKind,
    pub id: u32,
}

macro_rules! handles {
    ($($(#[$doc:meta])* $kind:ident $noun:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub enum ObjectKind { $($kind),* }

        impl ObjectKind {
            pub const COUNT: usize = [$($noun),*].len();

            pub fn noun(self) -> &'static str {
                match self { $(Self::$kind => $noun),* }
            }

            pub fn create_call(self) -> &'static str {
                match self { $(Self::$kind => concat!("create", stringify!($kind))),* }
            }

            pub fn delete_call(self) -> &'static str {
                match self { $(Self::$kind => concat!("delete", stringify!($kind))),* }
            }
        }

        $(
            $(#[$doc])*
            #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
            pub struct $kind(pub(crate) u32);

            impl From<$kind> for Object {
                fn from(handle: $kind) -> Self {
                    Self { kind: ObjectKind::$kind, id: handle.0 }
                }
            }
        )*
    };
}

handles! {
    /// Bytes on the GPU.
    Buffer "buffer",
    /// One stage's code.
    Shader "shader",
    /// A vertex shader and a fragment shader, linked.
    Program "program",
    /// An image that shaders can sample.
    Texture "texture",
    /// A set of images to draw into.
    Framebuffer "framebuffer",
    /// An image that can only be drawn into.
    Renderbuffer "renderbuffer",
    /// A saved set of attribute settings.
    VertexArray "vertexArray",
    /// Where one uniform of one program lives.
    UniformLocation "location",
}

/// `None` for a handle whose create call never ran, as `null` is in WebGL.
pub fn non_null<T: Into<Object> + Copy>(handle: Option<T>) -> Option<T> {
    handle.filter(|handle| (*handle).into().id != 0)
}

impl std::fmt::Display for Object {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self.id {
            0 => formatter.write_str("null"),
            id => write!(formatter, "{}{id}", self.kind.noun()),
        }
    }
}
