//! A picture of 600 by 400 texels: first with a new texture's settings, then with ones that suit it.

use glow::TEXTURE_2D;

use super::{pictures, set_up_square, upload};
use crate::gl::Gl;
use crate::scene::{Frame, Scene, Shaders};

pub struct Incomplete;

impl Scene for Incomplete {
    fn setup(gl: &Gl, shaders: &Shaders, _: &Frame) -> Result<Self, String> {
        set_up_square(gl, shaders)?;
        upload(gl, 600, 400, &pictures::paint(600, 400, pictures::postcard))?;
        Ok(Self)
    }

    fn draw(&mut self, gl: &Gl, _: &Frame) {
        gl.draw_arrays(glow::TRIANGLE_STRIP, 0, 4);
    }
}

pub struct AnySize;

impl Scene for AnySize {
    fn setup(gl: &Gl, shaders: &Shaders, _: &Frame) -> Result<Self, String> {
        set_up_square(gl, shaders)?;
        upload(gl, 600, 400, &pictures::paint(600, 400, pictures::postcard))?;

        // No mipmaps and no repeating: with these three, every size works everywhere.
        gl.tex_parameter_i32(TEXTURE_2D, glow::TEXTURE_MIN_FILTER, glow::LINEAR as i32);
        gl.tex_parameter_i32(TEXTURE_2D, glow::TEXTURE_WRAP_S, glow::CLAMP_TO_EDGE as i32);
        gl.tex_parameter_i32(TEXTURE_2D, glow::TEXTURE_WRAP_T, glow::CLAMP_TO_EDGE as i32);
        Ok(Self)
    }

    fn draw(&mut self, gl: &Gl, _: &Frame) {
        gl.draw_arrays(glow::TRIANGLE_STRIP, 0, 4);
    }
}
