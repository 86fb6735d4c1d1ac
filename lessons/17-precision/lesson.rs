//! `lowp`, `mediump` and `highp`, computed as this driver chooses.

use std::f64::consts::TAU;

use bytemuck::cast_slice;

use super::solid_color::{QUAD, build_program};
use super::uniforms::Gradient;
use crate::gl::{Gl, UniformLocation};
use crate::scene::{Frame, Scene, Shaders, Step, Text, fill};

pub const STEPS: &[Step] = &[
    Step::new::<Formats>("three-precisions").at_driver_precision(),
    Step::new::<Waves>("large-times").at_driver_precision().with_settings(&["minutes"]),
    Step::new::<Gradient>("banding").at_driver_precision(),
];

const FORMAT: Text = Text::new(
    "{name} float: the driver reports {bits} bits of precision, and values up to 2^{range}",
    "{name} float：驱动报告的精度为 {bits} 个二进制位，数值最大到 2^{range}",
);
const PRECISIONS: [(&str, u32); 3] =
    [("lowp", glow::LOW_FLOAT), ("mediump", glow::MEDIUM_FLOAT), ("highp", glow::HIGH_FLOAT)];

struct Formats {
    quad: Gradient,
    answers: Vec<Text>,
}

impl Scene for Formats {
    fn setup(gl: &Gl, shaders: &Shaders, frame: &Frame) -> Result<Self, String> {
        // [ask] Each stage has its own answers. There is none for a precision that the stage lacks.
        let mut answers = Vec::new();
        for (name, precision) in PRECISIONS {
            if let Some(format) = gl.get_shader_precision_format(glow::FRAGMENT_SHADER, precision) {
                answers.push(fill!(FORMAT, name = name, bits = format.precision, range = format.range_max));
            }
        }

        Ok(Self { quad: Gradient::setup(gl, shaders, frame)?, answers })
    }

    fn draw(&mut self, gl: &Gl, frame: &Frame) {
        self.quad.draw(gl, frame);
    }

    fn remarks(&self) -> Vec<Text> {
        self.answers.clone()
    }
}

struct Waves {
    u_time: Option<UniformLocation>,
    u_phase: Option<UniformLocation>,
}

impl Scene for Waves {
    fn setup(gl: &Gl, shaders: &Shaders, frame: &Frame) -> Result<Self, String> {
        let program = build_program(gl, shaders)?;
        gl.use_program(Some(program));

        let buffer = gl.create_buffer()?;
        gl.bind_buffer(glow::ARRAY_BUFFER, Some(buffer));
        gl.buffer_data_u8_slice(glow::ARRAY_BUFFER, cast_slice(&QUAD), glow::STATIC_DRAW);

        let a_position = gl.get_attrib_location(program, "a_position").ok_or("`a_position` is not used")?;
        let (size, normalized, stride, offset) = (2, false, 0, 0);
        gl.enable_vertex_attrib_array(a_position);
        gl.vertex_attrib_pointer_f32(a_position, size, glow::FLOAT, normalized, stride, offset);

        let u_resolution = gl.get_uniform_location(program, "u_resolution");
        gl.uniform_2_f32(u_resolution.as_ref(), frame.width as f32, frame.height as f32);

        let u_time = gl.get_uniform_location(program, "u_time");
        Ok(Self { u_time, u_phase: gl.get_uniform_location(program, "u_phase") })
    }

    fn draw(&mut self, gl: &Gl, frame: &Frame) {
        // Pretend that the program has been running for a while already.
        let seconds = 60.0 * frame.setting("minutes").unwrap_or(10.0) + f64::from(frame.time);
        gl.uniform_1_f32(self.u_time.as_ref(), seconds as f32);

        // A sine repeats every turn. Take the whole turns off while the number still has 64 bits.
        gl.uniform_1_f32(self.u_phase.as_ref(), seconds.rem_euclid(TAU) as f32);

        gl.draw_arrays(glow::TRIANGLES, 0, 6);
    }
}
