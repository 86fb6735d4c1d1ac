//! WebGL1's extensions to the language. GLSL ES 3.00 has all of them built in.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Extension {
    Derivatives,
    TextureLod,
    FragDepth,
    DrawBuffers,
}

impl Extension {
    pub const ALL: [Self; 4] = [Self::Derivatives, Self::TextureLod, Self::FragDepth, Self::DrawBuffers];

    /// As `#extension` spells it.
    pub fn name(self) -> &'static str {
        [
            "GL_OES_standard_derivatives",
            "GL_EXT_shader_texture_lod",
            "GL_EXT_frag_depth",
            "GL_EXT_draw_buffers",
        ][self as usize]
    }

    /// As `getExtension` spells it.
    pub fn webgl_name(self) -> &'static str {
        if self == Self::DrawBuffers { "WEBGL_draw_buffers" } else { &self.name()["GL_".len()..] }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|extension| extension.name() == name)
    }
}

/// Which extensions a shader has, and from where on.
#[derive(Default)]
pub(super) struct Extensions {
    /// Those that the page is taken to have asked for: each one that any `#extension` line names.
    pub offered: Vec<Extension>,
    /// For each extension, the offsets at which it is turned on or off.
    switches: [Vec<(u32, bool)>; 4],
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
        Extension::ALL.into_iter().filter(enabled).collect()
    }
}
