//! What one draw does to every pixel.

use super::Replay;
use super::variant::Purpose;
use crate::diagnostic::Error;
use crate::gl::Setting;
use crate::language::Stage;
use crate::language::instrument::{Marker, Mode, decides_coverage, interface_name};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fragment {
    Uncovered,
    /// Or, where one value is asked for, never given that value.
    Discarded,
    /// As the shader wrote it, before clamping and blending.
    Color([f32; 4]),
}

/// One for each pixel of the canvas or framebuffer drawn into, the bottom row first.
pub struct Fragments {
    pub width: u32,
    pub pixels: Vec<Fragment>,
}

/// What a shader wrote in a pixel of the target, unless that is only a marker.
pub fn decode(words: [u32; 4]) -> Option<[f32; 4]> {
    (words[0] > Marker::Unassigned as u32).then(|| words.map(|word| f32::from_bits(word ^ Marker::KEY)))
}

impl Replay<'_> {
    /// What a draw's fragment shader gives in this mode. The depth test settles only the draw's own overlaps.
    ///
    /// `assumed` gives values to uniforms that the driver dropped from the program, and that the copy reads.
    pub fn fragments(&mut self, draw: usize, mode: Mode, assumed: &[Setting]) -> Result<Fragments, Error> {
        let area = self.whole_target(draw)?;
        let may_discard = decides_coverage(&self.shader(Stage::Fragment)?.analysis.tree);
        let instrumented = self.instrumented(draw, Purpose::Fragment(mode))?;
        let rename = |setting: &Setting| Setting { name: interface_name(&setting.name), ..setting.clone() };
        instrumented.gl.set_uniforms(assumed.iter().map(rename).collect());
        // Discarded fragments go first, so that any that is kept at the same pixel replaces them.
        for with_discarded in (0..=u32::from(may_discard)).rev() {
            instrumented.ask([0, 0, 0, with_discarded]);
            instrumented.isolate_depth();
            instrumented.draw();
        }
        let fragment = |words: [u32; 4]| match decode(words) {
            Some(color) => Fragment::Color(color),
            None if words[0] == Marker::Uncovered as u32 => Fragment::Uncovered,
            None => Fragment::Discarded,
        };
        let pixels = instrumented.read(area).into_iter().map(fragment).collect();
        Ok(Fragments { width: area[2] as u32, pixels })
    }

    /// Goes to a draw, and makes the target as large as what that draws into.
    pub(super) fn whole_target(&mut self, draw: usize) -> Result<[i32; 4], Error> {
        self.seek_draw(draw)?;
        let (width, height) = self.state.target_size();
        self.reset_target(width, height)?;
        Ok([0, 0, width, height])
    }
}
