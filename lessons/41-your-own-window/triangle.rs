//! The calls of lesson 10, on plain glow.

use glam::{Vec2, Vec4, vec2, vec4};
use glow::HasContext;

const VERTEX: &str = "#version 100
attribute vec4 a_position;
attribute vec4 a_color;
varying vec4 v_color;
void main() {
    gl_Position = a_position;
    v_color = a_color;
}";

const FRAGMENT: &str = "#version 100
precision mediump float;
varying vec4 v_color;
void main() {
    gl_FragColor = v_color;
}";

const POSITIONS: [Vec2; 3] = [vec2(-0.5, -0.5), vec2(0.5, -0.5), vec2(0.0, 0.5)];
const COLORS: [Vec4; 3] = [vec4(1.0, 0.0, 0.0, 1.0), vec4(0.0, 1.0, 0.0, 1.0), vec4(0.0, 0.0, 1.0, 1.0)];

pub fn set_up(gl: &glow::Context) -> Result<(), String> {
    let positions = POSITIONS.map(|position| position.to_array()).concat();
    let colors = COLORS.map(|color| color.to_array()).concat();

    // SAFETY: the context is current on this thread. A buffer is bound before each pointer is set,
    // so GL takes the last argument as an offset into it, and not as an address in memory.
    unsafe {
        let program = gl.create_program()?;
        for (stage, source) in [(glow::VERTEX_SHADER, VERTEX), (glow::FRAGMENT_SHADER, FRAGMENT)] {
            let shader = gl.create_shader(stage)?;
            gl.shader_source(shader, source);
            gl.compile_shader(shader);
            if !gl.get_shader_compile_status(shader) {
                return Err(gl.get_shader_info_log(shader));
            }
            gl.attach_shader(program, shader);
        }
        gl.link_program(program);
        if !gl.get_program_link_status(program) {
            return Err(gl.get_program_info_log(program));
        }
        gl.use_program(Some(program));

        // Desktop GL draws nothing without a vertex array.
        if !gl.version().is_embedded {
            gl.bind_vertex_array(Some(gl.create_vertex_array()?));
        }
        for (name, size, numbers) in [("a_position", 2, positions), ("a_color", 4, colors)] {
            let bytes: Vec<u8> = numbers.iter().flat_map(|number| number.to_ne_bytes()).collect();
            let location = gl.get_attrib_location(program, name).ok_or("an attribute is not used")?;
            gl.bind_buffer(glow::ARRAY_BUFFER, Some(gl.create_buffer()?));
            gl.buffer_data_u8_slice(glow::ARRAY_BUFFER, &bytes, glow::STATIC_DRAW);
            gl.vertex_attrib_pointer_f32(location, size, glow::FLOAT, false, 0, 0);
            gl.enable_vertex_attrib_array(location);
        }
    }
    Ok(())
}

pub fn draw(gl: &glow::Context, (width, height): (i32, i32)) {
    // SAFETY: the context is current, and both buffers hold the three vertices that are drawn.
    // A browser would check that for you. A driver may read past their end.
    unsafe {
        gl.viewport(0, 0, width, height);
        gl.clear_color(0.1, 0.1, 0.1, 1.0);
        gl.clear(glow::COLOR_BUFFER_BIT);
        gl.draw_arrays(glow::TRIANGLES, 0, 3);
    }
}
