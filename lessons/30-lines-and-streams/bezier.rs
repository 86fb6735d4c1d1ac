//! A curve whose four handles can be dragged.

use bytemuck::cast_slice;
use glam::{Vec2, vec2};

use super::stream::widen;
use super::{Vertex, set_up};
use crate::gl::{Gl, UniformLocation};
use crate::scene::{Frame, Scene, Shaders};

/// Four handles, three points between them, two between those, and last the point on the curve.
fn scaffold(handles: [Vec2; 4], t: f32) -> [Vec2; 10] {
    let [a, b, c, d] = handles;
    let (ab, bc, cd) = (a.lerp(b, t), b.lerp(c, t), c.lerp(d, t));
    let (abc, bcd) = (ab.lerp(bc, t), bc.lerp(cd, t));
    [a, b, c, d, ab, bc, cd, abc, bcd, abc.lerp(bcd, t)]
}

pub struct Curve {
    handles: [Vec2; 4],
    held: Option<usize>,
    u_is_dot: Option<UniformLocation>,
}

impl Curve {
    /// A press picks the nearest handle, which then follows the pointer until the button is let go.
    fn drag(&mut self, frame: &Frame) {
        // The vertex shader's arithmetic, backwards: from pixels to the buffer's own numbers.
        let size = vec2(frame.width as f32, frame.height as f32);
        let place = |pixel| (2.0 * Vec2::from(pixel) - size) / size.min_element();
        self.held = frame.pressed_at.and_then(|pressed| {
            let distance = |index: &usize| self.handles[*index].distance(place(pressed));
            self.held.or((0..4).min_by(|a, b| distance(a).total_cmp(&distance(b))))
        });
        if let Some(index) = self.held {
            self.handles[index] = place(frame.mouse);
        }
    }
}

impl Scene for Curve {
    fn setup(gl: &Gl, shaders: &Shaders, frame: &Frame) -> Result<Self, String> {
        let program = set_up(gl, shaders, frame)?;
        gl.buffer_data_size(glow::ARRAY_BUFFER, 138 * size_of::<Vertex>() as i32, glow::DYNAMIC_DRAW);
        let handles = [vec2(-0.9, -0.65), vec2(-0.6, 0.8), vec2(0.85, 0.65), vec2(0.55, -0.7)];
        Ok(Self { handles, held: None, u_is_dot: gl.get_uniform_location(program, "u_is_dot") })
    }

    fn draw(&mut self, gl: &Gl, frame: &Frame) {
        self.drag(frame);
        let curve: Vec<Vec2> = (0..64).map(|index| scaffold(self.handles, index as f32 / 63.0)[9]).collect();
        let mut vertices = widen(&curve, |_| 0.014);
        let now = scaffold(self.handles, 0.5 + 0.45 * (frame.time - 0.3).sin());
        let tones = [0.0, 0.0, 0.0, 0.0, 0.4, 0.4, 0.4, 0.7, 0.7, 1.0];
        vertices.extend(now.iter().zip(tones).map(|(point, tone)| [point.x, point.y, tone]));

        // [parts] One upload, and then five draws that each take their own run of its vertices.
        gl.buffer_sub_data_u8_slice(glow::ARRAY_BUFFER, 0, cast_slice(&vertices));
        gl.clear(glow::COLOR_BUFFER_BIT);
        gl.uniform_1_i32(self.u_is_dot.as_ref(), 0);
        gl.draw_arrays(glow::LINE_STRIP, 128, 4);
        gl.draw_arrays(glow::LINE_STRIP, 132, 3);
        gl.draw_arrays(glow::LINES, 135, 2);
        gl.draw_arrays(glow::TRIANGLE_STRIP, 0, 128);
        gl.uniform_1_i32(self.u_is_dot.as_ref(), 1);
        gl.draw_arrays(glow::POINTS, 128, 10);
    }
}
