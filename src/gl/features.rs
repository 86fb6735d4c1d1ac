//! WebGL's versions and extensions, as bits.

/// What a context has. As a requirement it means "any one of these".
pub type Features = u32;

pub const NEITHER: Features = 0;
pub const WEBGL1: Features = 1;
pub const WEBGL2: Features = 1 << 1;
pub const BOTH: Features = WEBGL1 | WEBGL2;
/// The program has asked for an extension that `Gl` lacks, so a constant unknown to us may be legal.
pub const UNKNOWN_EXTENSION: Features = 1 << 2;

#[derive(Debug)]
pub struct Extension {
    pub feature: Features,
    /// As `getExtension` spells it.
    pub name: &'static str,
    pub versions: Features,
    /// Those that a browser turns on with it.
    pub implies: Features,
    /// The extension that an ES 3 driver needs for it. Desktop GL has all but anisotropy built in.
    pub driver_needs: Option<&'static str>,
    /// Its methods' own names, each with the name of the call that it makes.
    pub methods: &'static [(&'static str, &'static str)],
}

macro_rules! extensions {
    ($(
        $bit:literal $feature:ident $name:literal in $versions:ident $(implies $implies:ident)?
        $(needs $needs:literal)? $($suffix:literal $methods:tt)?;
    )*) => {
        $(pub const $feature: Features = 1 << $bit;)*
        pub static EXTENSIONS: &[Extension] = &[$(Extension {
            feature: $feature,
            name: $name,
            versions: $versions,
            implies: [$($implies,)? NEITHER][0],
            driver_needs: [$(Some($needs),)? None][0],
            methods: extensions!(@methods $($suffix $methods)?),
        }),*];
    };
    (@methods) => { &[] };
    (@methods $suffix:literal [$($call:literal)*]) => { &[$((concat!($call, $suffix), $call)),*] };
}

extensions! {
    3 INSTANCING "ANGLE_instanced_arrays" in WEBGL1
        "ANGLE" ["drawArraysInstanced" "drawElementsInstanced" "vertexAttribDivisor"];
    4 VERTEX_ARRAYS "OES_vertex_array_object" in WEBGL1
        "OES" ["createVertexArray" "deleteVertexArray" "isVertexArray" "bindVertexArray"];
    5 WIDE_INDICES "OES_element_index_uint" in WEBGL1;
    6 FLOAT_TEXTURES "OES_texture_float" in WEBGL1 implies FLOAT_TARGETS_1;
    7 HALF_TEXTURES "OES_texture_half_float" in WEBGL1 implies HALF_TARGETS;
    8 FLOAT_FILTERS "OES_texture_float_linear" in BOTH needs "GL_OES_texture_float_linear";
    9 HALF_FILTERS "OES_texture_half_float_linear" in WEBGL1;
    10 FLOAT_TARGETS_1 "WEBGL_color_buffer_float" in WEBGL1 implies FLOAT_BLENDING needs "GL_EXT_color_buffer_float";
    11 FLOAT_TARGETS_2 "EXT_color_buffer_float" in WEBGL2 implies FLOAT_BLENDING needs "GL_EXT_color_buffer_float";
    12 HALF_TARGETS "EXT_color_buffer_half_float" in BOTH needs "GL_EXT_color_buffer_float";
    13 FLOAT_BLENDING "EXT_float_blend" in BOTH needs "GL_EXT_float_blend";
    14 DEPTH_TEXTURES "WEBGL_depth_texture" in WEBGL1;
    15 DRAW_BUFFERS "WEBGL_draw_buffers" in WEBGL1 "WEBGL" ["drawBuffers"];
    16 DERIVATIVES "OES_standard_derivatives" in WEBGL1;
    17 TEXTURE_LOD "EXT_shader_texture_lod" in WEBGL1;
    18 FRAGMENT_DEPTH "EXT_frag_depth" in WEBGL1;
    19 SRGB_IMAGES "EXT_sRGB" in WEBGL1;
    20 MIN_MAX "EXT_blend_minmax" in WEBGL1;
    21 ANISOTROPY "EXT_texture_filter_anisotropic" in BOTH needs "GL_EXT_texture_filter_anisotropic";
    22 MULTI_DRAW "WEBGL_multi_draw" in BOTH implies INSTANCING
        "WEBGL" ["multiDrawArrays" "multiDrawElements" "multiDrawArraysInstanced" "multiDrawElementsInstanced"];
    23 MIPMAP_TARGETS "OES_fbo_render_mipmap" in WEBGL1;
    24 PARALLEL_COMPILE "KHR_parallel_shader_compile" in BOTH;
    25 RENDERER_INFO "WEBGL_debug_renderer_info" in BOTH;
    26 DEBUG_SHADERS "WEBGL_debug_shaders" in BOTH "" ["getTranslatedShaderSource"];
}

/// Those that work on an ES 2 driver, where it has the extension of the same name.
pub const ON_ES2: Features = WIDE_INDICES | DERIVATIVES | TEXTURE_LOD | FRAGMENT_DEPTH | MIN_MAX | ANISOTROPY;

impl Extension {
    /// `getExtension` ignores letter case.
    pub fn named(name: &str) -> Option<&'static Self> {
        EXTENSIONS.iter().find(|extension| extension.name.eq_ignore_ascii_case(name))
    }

    pub fn among(features: Features) -> impl Iterator<Item = &'static Self> {
        EXTENSIONS.iter().filter(move |extension| extension.feature & features != 0)
    }

    /// Itself and all that it turns on.
    pub fn with_implied(&self) -> Features {
        Self::among(self.implies).fold(self.feature, |all, implied| all | implied.with_implied())
    }
}
