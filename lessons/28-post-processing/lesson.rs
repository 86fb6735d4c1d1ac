//! Two passes: a scene is drawn into a texture, and an effect draws that texture on the canvas.

pub mod target;

use bytemuck::cast_slice;

use super::big_triangle::TRIANGLE;
use super::lighting::{mesh, point_attributes, set_projection, upload};
use super::solid_color::build_program;
use crate::gl::{Buffer, Framebuffer, Gl, Program, UniformLocation};
use crate::scene::{Frame, Scene, Shaders, Step};

pub const STEPS: &[Step] = &[
    Step::new::<TwoPasses>("render-to-texture"),
    Step::new::<TwoPasses>("mosaic"),
    Step::new::<TwoPasses>("outline"),
    Step::new::<TwoPasses>("ripple"),
];

struct Pass {
    program: Program,
    buffer: Buffer,
    u_time: Option<UniformLocation>,
}

struct TwoPasses {
    framebuffer: Framebuffer,
    scene: Pass,
    index_count: i32,
    effect: Pass,
    a_position: u32,
}

impl Scene for TwoPasses {
    fn setup(gl: &Gl, shaders: &Shaders, frame: &Frame) -> Result<Self, String> {
        // The texture stays bound to unit 0, where the effect's sampler will look for it.
        let (_, framebuffer) = target::create(gl, frame.width, frame.height, glow::LINEAR)?;
        target::add_depth(gl, frame.width, frame.height)?;

        // The scene is lesson 24's knot.
        let program = build_program(gl, shaders.pass("scene")?)?;
        gl.use_program(Some(program));
        set_projection(gl, program, frame.width as f32 / frame.height as f32);
        let knot = mesh::knot();
        let buffer = upload(gl, &knot)?;
        let scene = Pass { program, buffer, u_time: gl.get_uniform_location(program, "u_time") };

        // The effect is lesson 6's big triangle.
        let program = build_program(gl, shaders)?;
        gl.use_program(Some(program));
        let u_resolution = gl.get_uniform_location(program, "u_resolution");
        gl.uniform_2_f32(u_resolution.as_ref(), frame.width as f32, frame.height as f32);
        let buffer = gl.create_buffer()?;
        gl.bind_buffer(glow::ARRAY_BUFFER, Some(buffer));
        gl.buffer_data_u8_slice(glow::ARRAY_BUFFER, cast_slice(&TRIANGLE), glow::STATIC_DRAW);
        let a_position = gl.get_attrib_location(program, "a_position").ok_or("`a_position` is not used")?;
        gl.enable_vertex_attrib_array(a_position);
        let effect = Pass { program, buffer, u_time: gl.get_uniform_location(program, "u_time") };

        Ok(Self { framebuffer, scene, index_count: knot.indices.len() as i32, effect, a_position })
    }

    fn draw(&mut self, gl: &Gl, frame: &Frame) {
        // [scene] First pass. While the framebuffer is bound, clearing and drawing go to its texture.
        gl.bind_framebuffer(glow::FRAMEBUFFER, Some(self.framebuffer));
        gl.clear_color(0.14, 0.5, 0.62, 1.0);
        gl.clear(glow::COLOR_BUFFER_BIT | glow::DEPTH_BUFFER_BIT);
        gl.enable(glow::DEPTH_TEST);
        gl.use_program(Some(self.scene.program));
        gl.uniform_1_f32(self.scene.u_time.as_ref(), frame.time);
        gl.bind_buffer(glow::ARRAY_BUFFER, Some(self.scene.buffer));
        point_attributes(gl, self.scene.program);
        gl.draw_elements(glow::TRIANGLES, self.index_count, glow::UNSIGNED_SHORT, 0);

        // [effect] Second pass. `None` is the canvas. The triangle covers all of it, so nothing is cleared.
        gl.bind_framebuffer(glow::FRAMEBUFFER, None);
        gl.disable(glow::DEPTH_TEST);
        gl.use_program(Some(self.effect.program));
        if let Some(u_time) = &self.effect.u_time {
            gl.uniform_1_f32(Some(u_time), frame.time);
        }
        let (size, normalized, stride, offset) = (2, false, 0, 0);
        gl.bind_buffer(glow::ARRAY_BUFFER, Some(self.effect.buffer));
        gl.vertex_attrib_pointer_f32(self.a_position, size, glow::FLOAT, normalized, stride, offset);
        gl.draw_arrays(glow::TRIANGLES, 0, 3);
    }
}
