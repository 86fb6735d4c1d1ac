//! Draws of our own that fill the bound framebuffer from a texture on the active unit.

use glow::*;

use super::Driver;
use crate::gl::State;

const VERTEX: &str =
    "void main() { gl_Position = vec4(4 * (gl_VertexID & 1) - 1, 2 * (gl_VertexID & 2) - 1, 0, 1); }";
const COPY: &str = "precision highp float; uniform sampler2D image; out vec4 color;
    void main() { color = texelFetch(image, ivec2(gl_FragCoord.xy), 0); }";
const AVERAGE: &str = "precision highp float; uniform highp sampler2DMS image; out vec4 color;
    vec4 part(int index) { return texelFetch(image, ivec2(gl_FragCoord.xy), index); }
    void main() { color = (part(0) + part(1) + part(2) + part(3)) * 0.25; }";

#[derive(Clone, Copy)]
pub enum Cover {
    Copy,
    /// Of a texture with four samples. It needs ES 3.1.
    Average,
}

impl Driver {
    /// An occlusion query of the program's would count it.
    pub(super) fn cover(&self, state: &State, cover: Cover) -> Option<()> {
        let (program, array) = (*self.covers[cover as usize].get_or_init(|| self.build_cover(cover)))?;
        let (gl, unit, [x, y, width, height]) =
            (self.gl(), state.images.active_unit, state.pipeline.viewport);
        let switches = || {
            state
                .pipeline
                .enabled()
                .iter()
                .filter(|switch| ![SCISSOR_TEST, RASTERIZER_DISCARD].contains(switch))
        };
        // SAFETY: the draw reads no buffer, and all that is changed for it is put back from the mirror.
        unsafe {
            state.feedback.is_on().then(|| gl.pause_transform_feedback());
            switches().for_each(|switch| gl.disable(*switch));
            gl.use_program(Some(program));
            gl.uniform_1_i32(gl.get_uniform_location(program, "image").as_ref(), unit as i32);
            gl.bind_sampler(unit as u32, None);
            gl.bind_vertex_array(Some(array));
            gl.viewport(0, 0, state.canvas.width as i32, state.canvas.height as i32);
            gl.draw_arrays(TRIANGLES, 0, 3);
            gl.viewport(x, y, width, height);
            self.bind_vertex_array(state, state.vertices.vertex_array);
            gl.bind_sampler(unit as u32, self.optional(state.images.unit(unit).sampler, NativeSampler));
            // One whose last link failed cannot be put in use, nor draw until it is linked again.
            let current =
                state.programs.current.filter(|program| state.programs.interface(*program).is_some());
            gl.use_program(self.optional(current, NativeProgram));
            switches().for_each(|switch| gl.enable(*switch));
            state.feedback.is_on().then(|| gl.resume_transform_feedback());
        }
        Some(())
    }

    fn build_cover(&self, cover: Cover) -> Option<(Program, VertexArray)> {
        let (version, fragment) = match cover {
            Cover::Copy if self.is_desktop() => ("330 core", COPY),
            Cover::Copy => ("300 es", COPY),
            Cover::Average => ("310 es", AVERAGE),
        };
        let gl = self.gl();
        // SAFETY: it only makes objects of our own, which end with the context.
        unsafe {
            let (program, array) = (gl.create_program().ok()?, gl.create_vertex_array().ok()?);
            for (stage, text) in [(VERTEX_SHADER, VERTEX), (FRAGMENT_SHADER, fragment)] {
                let shader = gl.create_shader(stage).ok()?;
                gl.shader_source(shader, &format!("#version {version}\n{text}"));
                gl.compile_shader(shader);
                gl.attach_shader(program, shader);
                gl.delete_shader(shader);
            }
            gl.link_program(program);
            gl.get_program_link_status(program).then_some((program, array))
        }
    }
}
