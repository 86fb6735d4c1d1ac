//! The switches and settings between the shaders and the picture.

use smallvec::{SmallVec, smallvec};

#[derive(Clone, Debug)]
pub struct Pipeline {
    pub viewport: [i32; 4],
    pub scissor: [i32; 4],
    enabled: SmallVec<[u32; 10]>,
    pub clear_color: [f32; 4],
    pub clear_depth: f32,
    pub clear_stencil: i32,
    pub color_mask: [bool; 4],
    pub depth_mask: bool,
    pub depth_func: u32,
    pub depth_range: [f32; 2],
    pub cull_face: u32,
    pub front_face: u32,
    pub line_width: f32,
    /// Factor and units.
    pub polygon_offset: [f32; 2],
    /// The share, and whether it is inverted.
    pub sample_coverage: (f32, bool),
    pub blend_color: [f32; 4],
    /// Source and destination for colour, then for alpha.
    pub blend_factors: [u32; 4],
    /// For colour and for alpha.
    pub blend_equations: [u32; 2],
    /// For front faces and for back faces.
    pub stencil: [Stencil; 2],
    /// For mipmaps and for derivatives.
    pub hints: [u32; 2],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stencil {
    /// The comparison, the reference and the mask.
    pub test: (u32, i32, u32),
    pub write_mask: u32,
    /// When the stencil test fails, when the depth test fails, and when both pass.
    pub actions: [u32; 3],
}

impl Pipeline {
    pub fn new(width: i32, height: i32) -> Self {
        let stencil =
            Stencil { test: (glow::ALWAYS, 0, u32::MAX), write_mask: u32::MAX, actions: [glow::KEEP; 3] };
        Self {
            viewport: [0, 0, width, height],
            scissor: [0, 0, width, height],
            enabled: smallvec![glow::DITHER],
            clear_color: [0.0; 4],
            clear_depth: 1.0,
            clear_stencil: 0,
            color_mask: [true; 4],
            depth_mask: true,
            depth_func: glow::LESS,
            depth_range: [0.0, 1.0],
            cull_face: glow::BACK,
            front_face: glow::CCW,
            line_width: 1.0,
            polygon_offset: [0.0; 2],
            sample_coverage: (1.0, false),
            blend_color: [0.0; 4],
            blend_factors: [glow::ONE, glow::ZERO, glow::ONE, glow::ZERO],
            blend_equations: [glow::FUNC_ADD; 2],
            stencil: [stencil; 2],
            hints: [glow::DONT_CARE; 2],
        }
    }

    #[inline]
    pub fn is_enabled(&self, capability: u32) -> bool {
        self.enabled.contains(&capability)
    }

    pub fn enabled(&self) -> &[u32] {
        &self.enabled
    }

    pub(super) fn switch(&mut self, capability: u32, on: bool) {
        self.enabled.retain(|enabled| *enabled != capability);
        self.enabled.extend(on.then_some(capability));
    }

    pub(super) fn set_stencil(&mut self, face: u32, set: impl Fn(&mut Stencil)) {
        let faces = self.stencil.iter_mut().zip([glow::BACK, glow::FRONT]);
        faces.filter(|(_, other)| *other != face).for_each(|(stencil, _)| set(stencil));
    }
}
