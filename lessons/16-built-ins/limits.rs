//! Asks the driver how much it has of everything. The picture is drawn by lesson 1's calls.

use crate::gl::Gl;
use crate::lessons::solid_color::SolidColor;
use crate::scene::{Frame, Scene, Shaders, Text, fill};

const ANSWER: Text =
    Text::new("{name}: {value} (ES 2 promises {least})", "{name}：{value}（ES 2 保证至少为 {least}）");

#[rustfmt::skip]
const LIMITS: [(&str, u32, i32); 7] = [
    // name                            question                         ES 2's minimum
    ("MAX_VERTEX_ATTRIBS",             glow::MAX_VERTEX_ATTRIBS,               8),
    ("MAX_VARYING_VECTORS",            glow::MAX_VARYING_VECTORS,              8),
    ("MAX_VERTEX_UNIFORM_VECTORS",     glow::MAX_VERTEX_UNIFORM_VECTORS,     128),
    ("MAX_FRAGMENT_UNIFORM_VECTORS",   glow::MAX_FRAGMENT_UNIFORM_VECTORS,    16),
    ("MAX_TEXTURE_IMAGE_UNITS",        glow::MAX_TEXTURE_IMAGE_UNITS,          8),
    ("MAX_VERTEX_TEXTURE_IMAGE_UNITS", glow::MAX_VERTEX_TEXTURE_IMAGE_UNITS,   0),
    ("MAX_TEXTURE_SIZE",               glow::MAX_TEXTURE_SIZE,                64),
];

pub struct Limits {
    quad: SolidColor,
    answers: Vec<Text>,
}

impl Scene for Limits {
    fn setup(gl: &Gl, shaders: &Shaders, frame: &Frame) -> Result<Self, String> {
        // [ask] Most limits are one whole number.
        let mut answers = Vec::new();
        for (name, question, least) in LIMITS {
            let value = gl.get_parameter_i32(question);
            answers.push(fill!(ANSWER, name = name, value = value, least = least));
        }

        // Point sizes are a range: the smallest, then the largest.
        let mut sizes = [0.0; 2];
        gl.get_parameter_f32_slice(glow::ALIASED_POINT_SIZE_RANGE, &mut sizes);
        answers.push(fill!(ANSWER, name = "ALIASED_POINT_SIZE_RANGE[1]", value = sizes[1], least = 1));

        Ok(Self { quad: SolidColor::setup(gl, shaders, frame)?, answers })
    }

    fn draw(&mut self, gl: &Gl, frame: &Frame) {
        self.quad.draw(gl, frame);
    }

    fn remarks(&self) -> Vec<Text> {
        self.answers.clone()
    }
}
