//! A tiled floor that runs to the horizon, read without mipmaps and with them.

use glow::TEXTURE_2D;

use super::{pictures, set_up_square, upload};
use crate::gl::{Gl, UniformLocation};
use crate::scene::{Frame, Scene, Shaders};

pub struct Floor {
    u_time: Option<UniformLocation>,
}

impl Scene for Floor {
    fn setup(gl: &Gl, shaders: &Shaders, frame: &Frame) -> Result<Self, String> {
        let program = set_up_square(gl, shaders)?;
        let u_resolution = gl.get_uniform_location(program, "u_resolution");
        gl.uniform_2_f32(u_resolution.as_ref(), frame.width as f32, frame.height as f32);
        let u_time = gl.get_uniform_location(program, "u_time");

        // [mipmaps] From 256 by 256, make 128 by 128, 64 by 64, and so on down to one texel.
        upload(gl, 256, 256, &pictures::paint(256, 256, pictures::tile))?;
        gl.generate_mipmap(TEXTURE_2D);

        Ok(Self { u_time })
    }

    fn draw(&mut self, gl: &Gl, frame: &Frame) {
        gl.uniform_1_f32(self.u_time.as_ref(), frame.time);

        // [halves] The scissor test keeps a draw inside a rectangle, without squeezing it as a viewport does.
        let half = frame.width / 2;
        gl.enable(glow::SCISSOR_TEST);
        for (left, filter) in [(0, glow::LINEAR), (half, glow::LINEAR_MIPMAP_LINEAR)] {
            gl.scissor(left, 0, frame.width - half, frame.height);
            gl.tex_parameter_i32(TEXTURE_2D, glow::TEXTURE_MIN_FILTER, filter as i32);
            gl.draw_arrays(glow::TRIANGLE_STRIP, 0, 4);
        }
    }
}
