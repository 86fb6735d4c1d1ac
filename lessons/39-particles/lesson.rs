//! A fountain of sparks that never leave the GPU.

mod simulation;

use super::cameras::orbit::Orbit;
use super::solid_color::build_program;
use crate::gl::{Gl, Program, UniformLocation, VertexArray};
use crate::scene::{Frame, Scene, Shaders, Step};
use simulation::{COUNT, Simulation};

pub const STEPS: &[Step] = &[
    Step::new::<Fountain<false>>("transform-feedback").steered().ticking(TICKS_PER_SECOND, -LIFE, LIFE),
    Step::new::<Fountain<true>>("instanced-sparks").steered().ticking(TICKS_PER_SECOND, -LIFE, LIFE),
];

const TICKS_PER_SECOND: f32 = 30.0;
/// Each particle is born again after so many ticks, so the whole fountain repeats.
const LIFE: i32 = 90;

struct Fountain<const IS_INSTANCED: bool> {
    orbit: Orbit,
    simulation: Simulation,
    tick: Option<i32>,
    program: Program,
    vertex_array: VertexArray,
    u_camera: Option<UniformLocation>,
}

impl<const IS_INSTANCED: bool> Scene for Fountain<IS_INSTANCED> {
    fn setup(gl: &Gl, shaders: &Shaders, _: &Frame) -> Result<Self, String> {
        let simulation = Simulation::new(gl, shaders.pass("move")?)?;
        let (program, vertex_array) = (build_program(gl, shaders)?, gl.create_vertex_array()?);
        gl.clear_color(0.03, 0.03, 0.07, 1.0);
        gl.enable(glow::BLEND);
        gl.blend_func(glow::ONE, glow::ONE);
        let u_camera = gl.get_uniform_location(program, "u_camera");

        // [divisor] With a divisor of 1, an attribute moves on once for each instance, not for each vertex.
        gl.bind_vertex_array(Some(vertex_array));
        for attribute in [0, 1] {
            gl.enable_vertex_attrib_array(attribute);
            if IS_INSTANCED {
                gl.vertex_attrib_divisor(attribute, 1);
            }
        }
        Ok(Self { orbit: Orbit::START, simulation, tick: None, program, vertex_array, u_camera })
    }

    fn draw(&mut self, gl: &Gl, frame: &Frame) {
        // To reach an earlier tick, go back one whole life: by then every particle has been born afresh.
        let wanted = (frame.time * TICKS_PER_SECOND).round().rem_euclid(LIFE as f32) as i32;
        let reached = self.tick.replace(wanted).filter(|tick| *tick <= wanted).unwrap_or(-LIFE);
        self.simulation.run(gl, reached..wanted);

        // [show] The buffer that was just written is now read as attributes.
        self.orbit.steer(frame);
        gl.clear(glow::COLOR_BUFFER_BIT);
        gl.use_program(Some(self.program));
        gl.uniform_matrix_4_f32_slice(
            self.u_camera.as_ref(),
            false,
            &self.orbit.matrix(frame).to_cols_array(),
        );
        gl.bind_vertex_array(Some(self.vertex_array));
        self.simulation.point_attributes(gl);
        if IS_INSTANCED {
            gl.draw_arrays_instanced(glow::TRIANGLE_STRIP, 0, 4, COUNT);
        } else {
            gl.draw_arrays(glow::POINTS, 0, COUNT);
        }
    }
}
