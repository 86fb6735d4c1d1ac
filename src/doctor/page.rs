//! What a browser knows about a canvas, and the calls do not tell.

use crate::diagnostic::Place;

pub struct Page {
    /// Our driver draws what the browser did, so that drawing again proves something.
    pub is_reproduced: bool,
    /// It has asked for another frame.
    pub is_animating: bool,
    /// The size at which the canvas is laid out, in CSS pixels, when it is.
    pub shown_size: Option<(u32, u32)>,
    /// The colour behind the canvas.
    pub backdrop: [u8; 3],
    /// The `<canvas>` tag.
    pub element: Option<Place>,
}
