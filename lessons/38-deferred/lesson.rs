//! First find out what is at each pixel. Then light only that.

mod surfaces;

use super::cameras::orbit::Orbit;
use super::materials::still_life::{NEAR_THINGS, still_life};
use super::scene_graphs::painter::Painter;
use super::scene_graphs::shapes::Shapes;
use super::solid_color::build_program;
use crate::gl::{Framebuffer, Gl, Program, UniformLocation};
use crate::scene::{Frame, Scene, Shaders, Step};

pub const STEPS: &[Step] = &[
    Step::new::<Deferred<1>>("three-outputs").steered(),
    Step::new::<Deferred<100>>("hundred-lights").steered(),
];

struct Deferred<const QUADS: i32> {
    orbit: Orbit,
    shapes: Shapes,
    painter: Painter,
    surfaces: Framebuffer,
    lights: Program,
    u_camera: Option<UniformLocation>,
    u_time: Option<UniformLocation>,
}

impl<const QUADS: i32> Scene for Deferred<QUADS> {
    fn setup(gl: &Gl, shaders: &Shaders, frame: &Frame) -> Result<Self, String> {
        let painter = Painter::new(gl, shaders.pass("surfaces")?)?;
        let shapes = Shapes::upload(gl, &still_life(0.0))?;
        let surfaces = surfaces::create(gl, frame.width, frame.height)?;

        let lights = build_program(gl, shaders)?;
        gl.use_program(Some(lights));
        for (sampler, unit) in [("u_colors", 0), ("u_normals", 1), ("u_positions", 2)] {
            gl.uniform_1_i32(gl.get_uniform_location(lights, sampler).as_ref(), unit);
        }
        gl.blend_func(glow::ONE, glow::ONE);
        let [u_camera, u_time] = ["u_camera", "u_time"].map(|name| gl.get_uniform_location(lights, name));
        Ok(Self { orbit: Orbit::START, shapes, painter, surfaces, lights, u_camera, u_time })
    }

    fn draw(&mut self, gl: &Gl, frame: &Frame) {
        self.orbit.steer(frame);
        let camera = self.orbit.matrix(frame);

        // [surfaces] Each thing is drawn once, with no light at all.
        gl.bind_framebuffer(glow::FRAMEBUFFER, Some(self.surfaces));
        gl.enable(glow::DEPTH_TEST);
        gl.disable(glow::BLEND);
        gl.clear_color(0.0, 0.0, 0.0, 0.0);
        gl.clear(glow::COLOR_BUFFER_BIT | glow::DEPTH_BUFFER_BIT);
        self.painter.begin(gl, camera);
        self.painter.paint(gl, &self.shapes, &still_life(frame.time)[..NEAR_THINGS]);

        // [lights] One draw makes a square for each light, and blending adds them up.
        gl.bind_framebuffer(glow::FRAMEBUFFER, None);
        gl.disable(glow::DEPTH_TEST);
        gl.enable(glow::BLEND);
        gl.clear_color(0.02, 0.02, 0.05, 1.0);
        gl.clear(glow::COLOR_BUFFER_BIT);
        gl.use_program(Some(self.lights));
        if let (Some(u_camera), Some(u_time)) = (&self.u_camera, &self.u_time) {
            gl.uniform_matrix_4_f32_slice(Some(u_camera), false, &camera.to_cols_array());
            gl.uniform_1_f32(Some(u_time), frame.time);
        }
        gl.draw_arrays_instanced(glow::TRIANGLE_STRIP, 0, 4, QUADS);
    }
}
