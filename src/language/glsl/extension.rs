//! WebGL's extensions to the language.

use crate::language::Dialect;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Extension {
    Derivatives,
    TextureLod,
    FragDepth,
    DrawBuffers,
    MultiDraw,
    DualSource,
    ClipDistance,
    ConservativeDepth,
    NoPerspective,
    SampleVariables,
    SampleInterpolation,
    Multiview,
}

/// Each with its name for `#extension`, and for `getExtension`.
const NAMES: [(Extension, &str, &str); 12] = [
    (Extension::Derivatives, "GL_OES_standard_derivatives", "OES_standard_derivatives"),
    (Extension::TextureLod, "GL_EXT_shader_texture_lod", "EXT_shader_texture_lod"),
    (Extension::FragDepth, "GL_EXT_frag_depth", "EXT_frag_depth"),
    (Extension::DrawBuffers, "GL_EXT_draw_buffers", "WEBGL_draw_buffers"),
    (Extension::MultiDraw, "GL_ANGLE_multi_draw", "WEBGL_multi_draw"),
    (Extension::DualSource, "GL_EXT_blend_func_extended", "WEBGL_blend_func_extended"),
    (Extension::ClipDistance, "GL_ANGLE_clip_cull_distance", "WEBGL_clip_cull_distance"),
    (Extension::ConservativeDepth, "GL_EXT_conservative_depth", "EXT_conservative_depth"),
    (
        Extension::NoPerspective,
        "GL_NV_shader_noperspective_interpolation",
        "NV_shader_noperspective_interpolation",
    ),
    (Extension::SampleVariables, "GL_OES_sample_variables", "OES_sample_variables"),
    (
        Extension::SampleInterpolation,
        "GL_OES_shader_multisample_interpolation",
        "OES_shader_multisample_interpolation",
    ),
    (Extension::Multiview, "GL_OVR_multiview2", "OVR_multiview2"),
];

impl Extension {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        NAMES.iter().map(|(extension, ..)| *extension)
    }

    /// As `#extension` spells it.
    pub fn name(self) -> &'static str {
        NAMES[self as usize].1
    }

    /// As `getExtension` spells it.
    pub fn webgl_name(self) -> &'static str {
        NAMES[self as usize].2
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|extension| extension.name() == name)
    }

    /// Whether only WebGL1 has it, since GLSL ES 3.00 has it built in.
    pub fn is_in_300(self) -> bool {
        matches!(self, Self::Derivatives | Self::TextureLod | Self::FragDepth | Self::DrawBuffers)
    }

    /// Whether a context with this highest dialect can offer it.
    pub fn is_offered_by(self, context: Dialect) -> bool {
        matches!(self, Self::MultiDraw | Self::DualSource) || self.is_in_300() == (context == Dialect::Es100)
    }
}

/// The extensions that a program has asked its context for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Enabled(Option<u16>);

impl Enabled {
    /// Whichever a shader's `#extension` lines name.
    pub const ON_DEMAND: Self = Self(None);

    /// Those for whose [`Extension::webgl_name`] the test holds, as in a page.
    pub fn only(is_enabled: impl Fn(&str) -> bool) -> Self {
        let enabled = Extension::all().filter(|extension| is_enabled(extension.webgl_name()));
        Self(Some(enabled.fold(0, |bits, extension| bits | 1 << extension as u16)))
    }

    /// What a shader with this text is offered.
    pub(super) fn offered(self, text: &str, context: Dialect) -> Vec<Extension> {
        let mut offered = match self.0 {
            Some(bits) => Extension::all().filter(|extension| bits >> *extension as u16 & 1 == 1).collect(),
            None => super::guess::named_extensions(text),
        };
        offered.retain(|extension| extension.is_offered_by(context));
        offered
    }
}

/// Which extensions a shader has, and from where on.
#[derive(Default)]
pub(super) struct Extensions {
    pub offered: Vec<Extension>,
    /// For each extension, the offsets at which it is turned on or off.
    switches: [Vec<(u32, bool)>; NAMES.len()],
}

impl Extensions {
    pub fn switch(&mut self, extension: Extension, offset: u32, on: bool) {
        self.switches[extension as usize].push((offset, on));
    }

    pub fn is_on(&self, extension: Extension, offset: u32) -> bool {
        let switches = &self.switches[extension as usize];
        switches[..switches.partition_point(|(at, _)| *at < offset)].last().is_some_and(|(_, on)| *on)
    }

    pub fn ever_enabled(&self) -> Vec<Extension> {
        let enabled = |extension: &Extension| self.switches[*extension as usize].iter().any(|(_, on)| *on);
        Extension::all().filter(enabled).collect()
    }
}
