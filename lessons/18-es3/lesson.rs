//! What ES 3 adds. None of these steps has a WebGL1 form.

use std::f32::consts::TAU;

use bytemuck::cast_slice;

use super::solid_color::build_program;
use super::uniforms::Gradient;
use crate::gl::{Gl, VertexArray};
use crate::scene::{Frame, Scene, Shaders, Step};

pub const STEPS: &[Step] = &[
    Step::new::<Wheel>("layout"),
    Step::new::<TwoShapes>("vertex-arrays").sized(800, 400),
    Step::new::<TwoShapes>("flat").sized(800, 400),
    Step::new::<Gradient>("integers"),
    Step::new::<Gradient>("derivatives"),
    Step::new::<Gradient>("free-loops"),
];

/// The numbers in the vertex shader's `layout` qualifiers.
const A_POSITION: u32 = 0;
const A_COLOR: u32 = 1;

/// A white middle, twelve corners, and the first corner again to close the fan.
const VERTICES: i32 = 14;

/// Each vertex is x, y, red, green and blue. Every other corner lies at `notch` times the radius.
fn fan(frame: &Frame, middle: f32, notch: f32) -> Vec<[f32; 5]> {
    let aspect = frame.width as f32 / frame.height as f32;
    let corner = |index: i32| {
        let angle = TAU * index as f32 / 12.0;
        let radius = if index % 2 == 0 { 0.85 } else { 0.85 * notch };
        let [r, g, b] = [0.0, 1.0, 2.0].map(|third| 0.5 + 0.5 * (angle - TAU * third / 3.0).cos());
        [middle + radius * angle.cos() / aspect, radius * angle.sin(), r, g, b]
    };
    [[middle, 0.0, 1.0, 1.0, 1.0]].into_iter().chain((0..=12).map(corner)).collect()
}

/// One buffer feeds both attributes, and neither location has to be asked for.
fn upload(gl: &Gl, vertices: &[[f32; 5]]) -> Result<(), String> {
    let buffer = gl.create_buffer()?;
    gl.bind_buffer(glow::ARRAY_BUFFER, Some(buffer));
    gl.buffer_data_u8_slice(glow::ARRAY_BUFFER, cast_slice(vertices), glow::STATIC_DRAW);

    let stride = 5 * 4; // bytes from one vertex to the next
    let color_offset = 2 * 4; // bytes of x and y before the colour
    gl.enable_vertex_attrib_array(A_POSITION);
    gl.vertex_attrib_pointer_f32(A_POSITION, 2, glow::FLOAT, false, stride, 0);
    gl.enable_vertex_attrib_array(A_COLOR);
    gl.vertex_attrib_pointer_f32(A_COLOR, 3, glow::FLOAT, false, stride, color_offset);
    Ok(())
}

struct Wheel;

impl Scene for Wheel {
    fn setup(gl: &Gl, shaders: &Shaders, frame: &Frame) -> Result<Self, String> {
        gl.use_program(Some(build_program(gl, shaders)?));
        upload(gl, &fan(frame, 0.0, 1.0))?;
        Ok(Self)
    }

    fn draw(&mut self, gl: &Gl, _: &Frame) {
        gl.clear_color(0.05, 0.06, 0.1, 1.0);
        gl.clear(glow::COLOR_BUFFER_BIT);
        gl.draw_arrays(glow::TRIANGLE_FAN, 0, VERTICES);
    }
}

struct TwoShapes {
    shapes: [VertexArray; 2],
}

impl Scene for TwoShapes {
    fn setup(gl: &Gl, shaders: &Shaders, frame: &Frame) -> Result<Self, String> {
        gl.use_program(Some(build_program(gl, shaders)?));

        // The enable and pointer calls are stored in whichever vertex array is bound.
        let wheel = gl.create_vertex_array()?;
        gl.bind_vertex_array(Some(wheel));
        upload(gl, &fan(frame, -0.5, 1.0))?;

        let star = gl.create_vertex_array()?;
        gl.bind_vertex_array(Some(star));
        upload(gl, &fan(frame, 0.5, 0.5))?;

        Ok(Self { shapes: [wheel, star] })
    }

    fn draw(&mut self, gl: &Gl, _: &Frame) {
        gl.clear_color(0.05, 0.06, 0.1, 1.0);
        gl.clear(glow::COLOR_BUFFER_BIT);
        for shape in self.shapes {
            gl.bind_vertex_array(Some(shape));
            gl.draw_arrays(glow::TRIANGLE_FAN, 0, VERTICES);
        }
    }
}
