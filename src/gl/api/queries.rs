//! Questions about the context, and queries and fences.

use super::{methods, questions};
use crate::gl::object::*;
use crate::gl::{Command, Gl};

macro_rules! parameters {
    ($($method:ident -> $answer:ty;)* [$($slice:ident $element:ty),*]) => {
        questions! { $("getParameter" $method(parameter: u32) -> $answer => GetParameter { parameter };)* }

        impl Gl {$(
            /// WebGL's `getParameter`, for one that is several numbers.
            #[track_caller]
            pub fn $slice(&self, parameter: u32, out: &mut [$element]) {
                self.ask_into(Command::GetParameter { parameter }, out);
            }
        )*}
    };
}

parameters! {
    get_parameter_bool -> bool;
    get_parameter_i32 -> i32;
    get_parameter_i64 -> i64;
    get_parameter_f32 -> f32;
    get_parameter_string -> String;
    get_parameter_buffer -> Option<Buffer>;
    get_parameter_framebuffer -> Option<Framebuffer>;
    get_parameter_program -> Option<Program>;
    get_parameter_renderbuffer -> Option<Renderbuffer>;
    get_parameter_sampler -> Option<Sampler>;
    get_parameter_texture -> Option<Texture>;
    get_parameter_transform_feedback -> Option<TransformFeedback>;
    get_parameter_vertex_array -> Option<VertexArray>;
    [get_parameter_i32_slice i32, get_parameter_i64_slice i64, get_parameter_f32_slice f32]
}

questions! {
    "getError" get_error() -> u32 => GetError {};
    "isEnabled" is_enabled(capability: u32) -> bool => IsEnabled { capability };
    "getSupportedExtensions" supported_extensions() -> Vec<String> => GetSupportedExtensions {};
    "getIndexedParameter" get_parameter_indexed_i32(parameter: u32, index: u32) -> i32 => GetIndexedParameter { parameter, index };
    "getIndexedParameter" get_parameter_indexed_i64(parameter: u32, index: u32) -> i64 => GetIndexedParameter { parameter, index };
    "getIndexedParameter" get_parameter_indexed_buffer(parameter: u32, index: u32) -> Option<Buffer>
        => GetIndexedParameter { parameter, index };

    "getQuery" get_query(target: u32, parameter: u32) -> Option<Query> => GetQuery { target, parameter };
    "getQueryParameter" get_query_parameter_u32(query: Query, parameter: u32) -> u32 => GetQueryParameter { query, parameter };
    "getSyncParameter" get_sync_parameter_i32(fence: Fence, parameter: u32) -> i32 => GetSyncParameter { fence, parameter };
    "getSyncParameter" get_sync_status(fence: Fence) -> u32 => GetSyncParameter { fence, parameter: glow::SYNC_STATUS };
}

methods! {
    "waitSync" wait_sync(fence: Fence, flags: u32, timeout: u64) => WaitSync { fence, flags, timeout: timeout.cast_signed() };
}

impl Gl {
    /// WebGL's `getParameter`, for `COLOR_WRITEMASK`.
    #[track_caller]
    pub fn get_parameter_bool_array<const N: usize>(&self, parameter: u32) -> [bool; N] {
        let mut flags = [false; N];
        self.ask_into(Command::GetParameter { parameter }, &mut flags);
        flags
    }

    /// WebGL's `fenceSync`.
    #[track_caller]
    pub fn fence_sync(&self, condition: u32, flags: u32) -> Result<Fence, String> {
        self.create(Command::FenceSync { fence: Fence(0), condition, flags })
    }

    /// WebGL's `clientWaitSync`.
    #[track_caller]
    pub fn client_wait_sync(&self, fence: Fence, flags: u32, timeout: i32) -> u32 {
        self.ask::<Option<u32>>(Command::ClientWaitSync { fence, flags, timeout: timeout.into() })
            .unwrap_or(glow::WAIT_FAILED)
    }
}
