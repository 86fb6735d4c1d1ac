//! Two ways to fill the block wrongly. GL accepts both without a word.

use bytemuck::cast_slice;

use super::{BLOCK_SIZE, draw_rectangle, example, set_up_rectangle};
use crate::gl::Gl;
use crate::scene::{Frame, Scene, Shaders};

pub struct TightPacking;

impl Scene for TightPacking {
    fn setup(gl: &Gl, shaders: &Shaders, frame: &Frame) -> Result<Self, String> {
        // [tight] Wrong on purpose: each value follows straight after the last.
        let values = example(frame);
        let mut bytes: Vec<u8> = Vec::new();
        bytes.extend(cast_slice::<_, u8>(&values.transform.to_cols_array()));
        bytes.extend(cast_slice::<_, u8>(&values.color));
        bytes.extend(cast_slice::<_, u8>(&values.gradient_transform.to_cols_array()));
        bytes.extend(values.paint_type.to_ne_bytes());
        bytes.extend((values.stops.len() as u32).to_ne_bytes());
        for stop in values.stops {
            bytes.extend(cast_slice::<_, u8>(&stop.color));
            bytes.extend(stop.position.to_ne_bytes());
        }
        bytes.resize(BLOCK_SIZE, 0);

        set_up_rectangle(gl, shaders, &bytes)?;
        Ok(Self)
    }

    fn draw(&mut self, gl: &Gl, _: &Frame) {
        draw_rectangle(gl);
    }
}

pub struct RowMajor;

impl Scene for RowMajor {
    fn setup(gl: &Gl, shaders: &Shaders, frame: &Frame) -> Result<Self, String> {
        // [rows] Wrong on purpose: writing a matrix row by row is the same as sending its transpose.
        let mut values = example(frame);
        values.transform = values.transform.transpose();

        set_up_rectangle(gl, shaders, &values.pack())?;
        Ok(Self)
    }

    fn draw(&mut self, gl: &Gl, _: &Frame) {
        draw_rectangle(gl);
    }
}
