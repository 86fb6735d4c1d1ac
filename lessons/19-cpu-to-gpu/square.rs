//! One square's vertices, drawn four times through four matrices.

use std::f32::consts::FRAC_PI_4;

use bytemuck::cast_slice;
use glam::{Mat3, Vec2, vec2};

use crate::gl::Gl;
use crate::lessons::solid_color::build_program;
use crate::scene::{Frame, Scene, Shaders};

/// Two triangles, from (0, 0) at the top left to `size` at the bottom right.
pub fn rectangle(size: Vec2) -> [f32; 12] {
    let Vec2 { x, y } = size;
    [0.0, 0.0, 0.0, y, x, 0.0, x, 0.0, 0.0, y, x, y]
}

/// Fits a page of 400 by 300 units into the canvas. The page's y runs down, and clip space's runs up.
pub fn page_to_clip(frame: &Frame) -> Mat3 {
    let (page, canvas) = (vec2(400.0, 300.0), vec2(frame.width as f32, frame.height as f32));
    let pixels_per_unit = (canvas / page).min_element();
    Mat3::from_scale(vec2(2.0, -2.0) * pixels_per_unit / canvas) * Mat3::from_translation(-page / 2.0)
}

pub struct Square;

impl Scene for Square {
    fn setup(gl: &Gl, shaders: &Shaders, _: &Frame) -> Result<Self, String> {
        gl.use_program(Some(build_program(gl, shaders)?));

        let (position, corners) = (0, rectangle(vec2(100.0, 100.0))); // @location(0) in the WGSL
        gl.bind_buffer(glow::ARRAY_BUFFER, Some(gl.create_buffer()?));
        gl.buffer_data_u8_slice(glow::ARRAY_BUFFER, cast_slice(&corners), glow::STATIC_DRAW);
        gl.enable_vertex_attrib_array(position);
        gl.vertex_attrib_pointer_f32(position, 2, glow::FLOAT, false, 0, 0);

        // [block] WGSL's uniforms live in a buffer. A block reads binding point 0 unless told otherwise.
        gl.bind_buffer_base(glow::UNIFORM_BUFFER, 0, Some(gl.create_buffer()?));
        Ok(Self)
    }

    fn draw(&mut self, gl: &Gl, frame: &Frame) {
        gl.clear_color(0.05, 0.06, 0.1, 1.0);
        gl.clear(glow::COLOR_BUFFER_BIT);

        let at = |x, y| Mat3::from_translation(vec2(x, y));
        let placings = [
            Mat3::IDENTITY,
            at(150.0, 20.0),
            at(20.0, 200.0) * Mat3::from_scale(vec2(2.0, 0.75)),
            at(310.0, 200.0) * Mat3::from_angle(FRAC_PI_4 + frame.time) * at(-50.0, -50.0),
        ];
        for placing in placings {
            // The GPU wants each column of three floats padded to four.
            let transform = page_to_clip(frame) * placing;
            let columns = [0, 1, 2].map(|index| transform.col(index).extend(0.0).to_array());
            gl.buffer_data_u8_slice(glow::UNIFORM_BUFFER, cast_slice(&columns), glow::DYNAMIC_DRAW);
            gl.draw_arrays(glow::TRIANGLES, 0, 6);
        }
    }
}
