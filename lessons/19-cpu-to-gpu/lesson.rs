//! One gradient made by a loop on the CPU and by a WGSL shader, each timed.

mod square;
mod stopwatch;

use bytemuck::cast_slice;
use glow::{PixelUnpackData, RGBA, TEXTURE_2D, UNSIGNED_BYTE};

use super::solid_color::SolidColor;
use crate::gl::Gl;
use crate::scene::{Frame, Scene, Shaders, Step, Text, fill};
pub use square::{page_to_clip, rectangle};
pub use stopwatch::Stopwatch;

pub const STEPS: &[Step] = &[
    Step::new::<CpuLoop>("cpu-loop"),
    Step::new::<TimedShader>("shader"),
    Step::new::<square::Square>("transform"),
    Step::new::<SolidColor>("control-flow"),
    Step::new::<TimedShader>("branch").sized(600, 600),
    Step::new::<TimedShader>("mix").sized(600, 600),
    Step::new::<SolidColor>("debug-colors"),
];

const BY_LOOP: Text = Text::new("The CPU's loop took {time}", "CPU 循环用时 {time}");
const BY_SHADER: Text = Text::new("The shader took {time}", "着色器用时 {time}");

const START_COLOR: [f32; 4] = [1.0, 0.4, 0.2, 1.0];
const END_COLOR: [f32; 4] = [0.2, 0.3, 1.0, 1.0];

/// Visits the pixels one after another, the top row first.
fn paint(width: i32, height: i32) -> Vec<[u8; 4]> {
    let mut pixels = Vec::with_capacity((width * height) as usize);
    for _y in 0..height {
        for x in 0..width {
            let t = (x as f32 + 0.5) / width as f32; // at the pixel's centre
            let color = [0, 1, 2, 3].map(|i| START_COLOR[i] * (1.0 - t) + END_COLOR[i] * t);
            pixels.push(color.map(|channel| (255.0 * channel + 0.5) as u8));
        }
    }
    pixels
}

struct CpuLoop {
    quad: SolidColor,
    stopwatch: Stopwatch,
}

impl Scene for CpuLoop {
    fn setup(gl: &Gl, shaders: &Shaders, frame: &Frame) -> Result<Self, String> {
        let quad = SolidColor::setup(gl, shaders, frame)?;

        // [upload] The pixels are in the CPU's memory. A texture carries them to the GPU.
        let (width, height, mut stopwatch) = (frame.width, frame.height, Stopwatch::default());
        let painted = stopwatch.time(|| paint(width, height));
        let (level, border, pixels) = (0, 0, PixelUnpackData::Slice(Some(cast_slice(&painted))));
        gl.bind_texture(TEXTURE_2D, Some(gl.create_texture()?));
        gl.tex_image_2d(TEXTURE_2D, level, RGBA as i32, width, height, border, RGBA, UNSIGNED_BYTE, pixels);
        gl.tex_parameter_i32(TEXTURE_2D, glow::TEXTURE_MIN_FILTER, glow::NEAREST as i32);
        gl.tex_parameter_i32(TEXTURE_2D, glow::TEXTURE_MAG_FILTER, glow::NEAREST as i32);

        Ok(Self { quad, stopwatch })
    }

    fn draw(&mut self, gl: &Gl, frame: &Frame) {
        self.quad.draw(gl, frame);
    }

    fn remarks(&self) -> Vec<Text> {
        vec![fill!(BY_LOOP, time = self.stopwatch.reading())]
    }
}

struct TimedShader(Stopwatch);

impl Scene for TimedShader {
    fn setup(gl: &Gl, shaders: &Shaders, frame: &Frame) -> Result<Self, String> {
        SolidColor::setup(gl, shaders, frame)?;

        // A driver may put off compiling until the first draw. Get that over with, untimed.
        gl.draw_arrays(glow::TRIANGLES, 0, 6);
        gl.finish();
        Ok(Self(Stopwatch::default()))
    }

    fn draw(&mut self, gl: &Gl, _: &Frame) {
        // A draw call only queues the work. `finish` waits until it is done.
        self.0.time(|| {
            gl.draw_arrays(glow::TRIANGLES, 0, 6);
            gl.finish();
        });
    }

    fn remarks(&self) -> Vec<Text> {
        vec![fill!(BY_SHADER, time = self.0.reading())]
    }
}
