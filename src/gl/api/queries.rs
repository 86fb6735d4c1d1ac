//! Questions about the context.

use std::panic::Location;

use glow::ShaderPrecisionFormat;

use crate::gl::constants::{ERRORS, FRAMEBUFFER_STATUSES, Group};
use crate::gl::machine::Machine;
use crate::gl::{Command, Gl, Limits, Value};

impl Gl {
    /// WebGL's `getError`: the first refusal since it was last called.
    #[track_caller]
    pub fn get_error(&self) -> u32 {
        self.ask_constant(Command::GetError {}, &ERRORS, |machine| {
            machine.error.take().unwrap_or(glow::NO_ERROR)
        })
    }

    /// WebGL's `checkFramebufferStatus`.
    #[track_caller]
    pub fn check_framebuffer_status(&self, target: u32) -> u32 {
        let command = Command::CheckFramebufferStatus { target };
        self.ask_constant(command, &FRAMEBUFFER_STATUSES, |machine| {
            machine.driver.framebuffer_status(&machine.state)
        })
    }

    /// WebGL's `getParameter`, for the driver's limits. Where `Gl` keeps a stricter one, it gives that.
    #[track_caller]
    pub fn get_parameter_i32(&self, parameter: u32) -> i32 {
        self.ask(Command::GetLimit { parameter }, |Machine { driver, state, .. }| match parameter {
            glow::MAX_VERTEX_ATTRIBS => state.limits.attributes as i32,
            glow::UNIFORM_BUFFER_OFFSET_ALIGNMENT => state.limits.uniform_buffer_alignment as i32,
            glow::MAX_UNIFORM_BUFFER_BINDINGS => Limits::UNIFORM_BUFFER_BINDINGS as i32,
            glow::MAX_TEXTURE_SIZE | glow::MAX_CUBE_MAP_TEXTURE_SIZE | glow::MAX_RENDERBUFFER_SIZE => {
                state.limits.image_side as i32
            }
            glow::MAX_TEXTURE_IMAGE_UNITS
            | glow::MAX_VERTEX_TEXTURE_IMAGE_UNITS
            | glow::MAX_COMBINED_TEXTURE_IMAGE_UNITS => {
                driver.integer(parameter).min(Limits::TEXTURE_UNITS as i32)
            }
            _ => driver.integer(parameter),
        })
    }

    /// WebGL's `getParameter`, for the ranges of point sizes and line widths.
    #[track_caller]
    pub fn get_parameter_f32_slice(&self, parameter: u32, out: &mut [f32]) {
        let range =
            self.ask(Command::GetRange { parameter }, |machine| machine.driver.range(parameter).to_vec());
        out.iter_mut().zip(range).for_each(|(slot, value)| *slot = value);
    }

    /// WebGL's `getShaderPrecisionFormat`.
    #[track_caller]
    pub fn get_shader_precision_format(
        &self,
        shader_type: u32,
        precision: u32,
    ) -> Option<ShaderPrecisionFormat> {
        let numbers = self.ask(Command::GetPrecisionFormat { shader_type, precision }, |machine| {
            let format = machine.driver.precision_format(shader_type, precision);
            format.map_or(Vec::new(), |format| vec![format.range_min, format.range_max, format.precision])
        });
        let [range_min, range_max, precision] = numbers.try_into().ok()?;
        Some(ShaderPrecisionFormat { range_min, range_max, precision })
    }

    #[track_caller]
    fn ask_constant(
        &self,
        command: Command,
        group: &'static Group,
        answer: impl FnOnce(&mut Machine) -> u32,
    ) -> u32 {
        let named = |machine: &mut Machine| Value::Constant(answer(machine), group);
        match self.0.borrow_mut().ask(command, Location::caller(), named) {
            Some(Value::Constant(constant, _)) => constant,
            _ => 0,
        }
    }
}
