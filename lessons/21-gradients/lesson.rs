//! Nine paints for lesson 20's rectangle. The GL calls never change: only the block's values do.

mod stops;

use std::f32::consts::{FRAC_PI_2, FRAC_PI_4, SQRT_2};

use glam::{Mat3, Vec2};

use super::uniform_blocks::{SIZE, Uniforms, check_offsets, draw_rectangle, example, set_up_rectangle};
use crate::gl::Gl;
use crate::scene::{Frame, Scene, Shaders, Step, Text};
pub use stops::PALETTE;

pub const STEPS: &[Step] = &[
    Step::new::<Swatch<0>>("solid"),
    Step::new::<Swatch<1>>("horizontal").with_settings(SETTINGS),
    Step::new::<Swatch<2>>("vertical").with_settings(SETTINGS),
    Step::new::<Swatch<3>>("angled").with_settings(SETTINGS),
    Step::new::<Swatch<4>>("radial").with_settings(SETTINGS),
    Step::new::<Swatch<5>>("mirror").with_settings(SETTINGS),
    Step::new::<Swatch<6>>("diagonal").with_settings(SETTINGS),
    Step::new::<Swatch<7>>("square").with_settings(SETTINGS),
    Step::new::<Swatch<8>>("hyperbolic").with_settings(SETTINGS),
];

const SETTINGS: &[&str] = &["stops", "scale", "shift"];

/// For each step: the shader's `paintType`, and a matrix from the rectangle's units to the gradient's.
#[rustfmt::skip]
fn paints() -> [(u32, Mat3); 9] {
    let shrink = |length: f32| Mat3::from_scale(Vec2::splat(1.0 / length));
    let unit_square = Mat3::from_scale(1.0 / SIZE);
    let centered = Mat3::from_translation(-SIZE / 2.0);
    let slanted_length = (SIZE.x + SIZE.y) / SQRT_2; // from corner to corner, measured along 45°
    [
        (0, Mat3::IDENTITY),                                         // solid
        (1, unit_square),                                            // horizontal
        (1, Mat3::from_angle(-FRAC_PI_2) * unit_square),             // vertical
        (1, shrink(slanted_length) * Mat3::from_angle(-FRAC_PI_4)),  // 45°
        (2, shrink(SIZE.x / 2.0) * centered),                        // radial
        (3, unit_square),                                            // mirror
        (4, unit_square),                                            // diagonal
        (5, shrink(SIZE.x / 2.0) * centered),                        // square
        (6, unit_square),                                            // hyperbolic
    ]
}

/// The rectangle, filled with one row of `paints`.
struct Swatch<const ROW: usize>;

impl<const ROW: usize> Scene for Swatch<ROW> {
    fn setup(gl: &Gl, shaders: &Shaders, frame: &Frame) -> Result<Self, Text> {
        // `--set scale=…` and `--set shift=…` are one more matrix on the left.
        let scale = Vec2::splat(frame.setting("scale").unwrap_or(1.0) as f32);
        let shift = Vec2::splat(frame.setting("shift").unwrap_or(0.0) as f32);
        let adjust = Mat3::from_translation(shift) * Mat3::from_scale(scale);

        let (paint_type, to_gradient) = paints()[ROW];
        let (gradient_transform, stops) = (adjust * to_gradient, stops::chosen(frame)?);
        let uniforms = Uniforms { paint_type, gradient_transform, stops, ..example(frame) };

        let program = set_up_rectangle(gl, shaders, &uniforms.pack())?;
        check_offsets(gl, program)?;
        Ok(Self)
    }

    fn draw(&mut self, gl: &Gl, _: &Frame) {
        draw_rectangle(gl);
    }
}
