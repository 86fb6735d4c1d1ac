//! The switches and settings between the shaders and the picture.

use smallvec::{SmallVec, smallvec};

use crate::gl::Command;

#[derive(Clone, Debug)]
pub struct Pipeline {
    pub viewport: [i32; 4],
    pub scissor: [i32; 4],
    enabled: SmallVec<[u32; 8]>,
    pub clear_color: [f32; 4],
    pub clear_depth: f32,
    pub color_mask: [bool; 4],
    pub depth_mask: bool,
    pub depth_func: u32,
    pub cull_face: u32,
    pub front_face: u32,
    /// Source and destination for colour, then for alpha.
    pub blend_factors: [u32; 4],
    pub blend_equation: u32,
}

impl Pipeline {
    pub(super) fn new(width: i32, height: i32) -> Self {
        Self {
            viewport: [0, 0, width, height],
            scissor: [0, 0, width, height],
            enabled: smallvec![glow::DITHER],
            clear_color: [0.0; 4],
            clear_depth: 1.0,
            color_mask: [true; 4],
            depth_mask: true,
            depth_func: glow::LESS,
            cull_face: glow::BACK,
            front_face: glow::CCW,
            blend_factors: [glow::ONE, glow::ZERO, glow::ONE, glow::ZERO],
            blend_equation: glow::FUNC_ADD,
        }
    }

    pub fn is_enabled(&self, capability: u32) -> bool {
        self.enabled.contains(&capability)
    }

    #[inline]
    pub(super) fn apply(&mut self, command: &Command) {
        match *command {
            Command::Viewport { x, y, width, height } => self.viewport = [x, y, width, height],
            Command::Scissor { x, y, width, height } => self.scissor = [x, y, width, height],
            Command::Enable { capability } if !self.is_enabled(capability) => self.enabled.push(capability),
            Command::Disable { capability } => self.enabled.retain(|enabled| *enabled != capability),
            Command::ClearColor { red, green, blue, alpha } => self.clear_color = [red, green, blue, alpha],
            Command::ClearDepth { depth } => self.clear_depth = depth,
            Command::ColorMask { red, green, blue, alpha } => self.color_mask = [red, green, blue, alpha],
            Command::DepthMask { write } => self.depth_mask = write,
            Command::DepthFunc { comparison } => self.depth_func = comparison,
            Command::CullFace { face } => self.cull_face = face,
            Command::FrontFace { winding } => self.front_face = winding,
            Command::BlendFunc { source, destination } => {
                self.blend_factors = [source, destination, source, destination];
            }
            Command::BlendFuncSeparate { source, destination, source_alpha, destination_alpha } => {
                self.blend_factors = [source, destination, source_alpha, destination_alpha];
            }
            Command::BlendEquation { equation } => self.blend_equation = equation,
            _ => {}
        }
    }
}
