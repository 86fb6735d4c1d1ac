//! A simulation that lives in two textures: each tick reads one and writes the other.

use bytemuck::cast_slice;
use glow::{FRAMEBUFFER, TEXTURE_2D};

use super::big_triangle::TRIANGLE;
use super::post_processing::target;
use super::solid_color::build_program;
use crate::gl::{Framebuffer, Gl, Program, Texture, UniformLocation};
use crate::scene::{Frame, Scene, Shaders, Step};

pub const STEPS: &[Step] = &[
    Step::new::<Fluid>("rain").ticking(TICKS_PER_SECOND, FIRST_TICK, LAST_TICK),
    Step::new::<Fluid>("marbling").ticking(TICKS_PER_SECOND, FIRST_TICK, LAST_TICK),
];

/// The simulation has this many cells, whatever the size of the canvas.
const GRID: (i32, i32) = (200, 150);

const TICKS_PER_SECOND: f32 = 30.0;
const FIRST_TICK: i32 = -90; // a head start, so that time 0 has something to show
const LAST_TICK: i32 = 300; // then the run begins again

struct Fluid {
    /// The first holds the present state. The next tick draws into the second.
    targets: [(Texture, Framebuffer); 2],
    /// How far the present state has got, once there is one.
    tick: Option<i32>,
    simulate: Program,
    u_tick: Option<UniformLocation>,
    display: Program,
}

/// Both programs draw the big triangle, and both need the size of the grid.
fn set_up_program(gl: &Gl, shaders: &Shaders) -> Result<Program, String> {
    let program = build_program(gl, shaders)?;
    gl.use_program(Some(program));
    let a_position = gl.get_attrib_location(program, "a_position").ok_or("`a_position` is not used")?;
    let (size, normalized, stride, offset) = (2, false, 0, 0);
    gl.enable_vertex_attrib_array(a_position);
    gl.vertex_attrib_pointer_f32(a_position, size, glow::FLOAT, normalized, stride, offset);
    gl.uniform_2_f32(gl.get_uniform_location(program, "u_grid").as_ref(), GRID.0 as f32, GRID.1 as f32);
    Ok(program)
}

/// Packed numbers must be read exactly as they were written, so nothing is filtered.
fn create_target(gl: &Gl) -> Result<(Texture, Framebuffer), String> {
    let target = target::create(gl, GRID.0, GRID.1, glow::NEAREST)?;
    gl.tex_parameter_i32(TEXTURE_2D, glow::TEXTURE_MAG_FILTER, glow::NEAREST as i32);
    Ok(target)
}

impl Scene for Fluid {
    fn setup(gl: &Gl, shaders: &Shaders, frame: &Frame) -> Result<Self, String> {
        let buffer = gl.create_buffer()?;
        gl.bind_buffer(glow::ARRAY_BUFFER, Some(buffer));
        gl.buffer_data_u8_slice(glow::ARRAY_BUFFER, cast_slice(&TRIANGLE), glow::STATIC_DRAW);

        let simulate = set_up_program(gl, shaders.pass("simulate")?)?;
        let u_tick = gl.get_uniform_location(simulate, "u_tick");
        let display = set_up_program(gl, shaders)?;
        let u_resolution = gl.get_uniform_location(display, "u_resolution");
        gl.uniform_2_f32(u_resolution.as_ref(), frame.width as f32, frame.height as f32);

        // Dithering is on by default, and may change a byte to smooth a colour. These bytes are no colour.
        gl.disable(glow::DITHER);
        Ok(Self { targets: [create_target(gl)?, create_target(gl)?], tick: None, simulate, u_tick, display })
    }

    fn draw(&mut self, gl: &Gl, frame: &Frame) {
        // [restart] A simulation cannot run backwards. To reach an earlier tick, start again from rest.
        let wanted = (frame.time * TICKS_PER_SECOND).round().rem_euclid(LAST_TICK as f32) as i32;
        let reached = self.tick.filter(|tick| *tick <= wanted).unwrap_or_else(|| {
            gl.bind_framebuffer(FRAMEBUFFER, Some(self.targets[0].1));
            gl.clear_color(128.0 / 255.0, 0.0, 128.0 / 255.0, 0.0); // two packed zeros
            gl.clear(glow::COLOR_BUFFER_BIT);
            FIRST_TICK
        });
        self.tick = Some(wanted);

        // [ticks] Read the present, write the future, and swap their roles.
        gl.use_program(Some(self.simulate));
        gl.viewport(0, 0, GRID.0, GRID.1);
        for tick in reached..wanted {
            let [(present, _), (_, future)] = self.targets;
            gl.bind_texture(TEXTURE_2D, Some(present));
            gl.bind_framebuffer(FRAMEBUFFER, Some(future));
            gl.uniform_1_f32(self.u_tick.as_ref(), tick as f32);
            gl.draw_arrays(glow::TRIANGLES, 0, 3);
            self.targets.swap(0, 1);
        }

        // [display] Turn the numbers into a picture, at the canvas's own size.
        gl.use_program(Some(self.display));
        gl.viewport(0, 0, frame.width, frame.height);
        gl.bind_texture(TEXTURE_2D, Some(self.targets[0].0));
        gl.bind_framebuffer(FRAMEBUFFER, None);
        gl.draw_arrays(glow::TRIANGLES, 0, 3);
    }
}
