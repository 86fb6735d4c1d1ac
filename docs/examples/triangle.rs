//! Your own glow-style program on `Gl`: `cargo run --example triangle`.
//!
//! It forgets one call, is told which, makes it, and draws again.

use glessons::{Api, Canvas, Gl, Lang, glow, print_diagnostics};

const VERTEX: &str = "attribute vec2 a_position;
void main() {
    gl_Position = vec4(a_position, 0.0, 1.0);
}";

const FRAGMENT: &str = "precision mediump float;
void main() {
    gl_FragColor = vec4(1.0, 0.5, 0.2, 1.0);
}";

const CORNERS: [f32; 6] = [-0.5, -0.5, 0.5, -0.5, 0.0, 0.5];

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let gl = Gl::headless(Canvas::new(Api::WebGl1, 300, 200))?;

    let program = gl.create_program()?;
    for (stage, source) in [(glow::VERTEX_SHADER, VERTEX), (glow::FRAGMENT_SHADER, FRAGMENT)] {
        let shader = gl.create_shader(stage)?;
        gl.shader_source(shader, source);
        gl.compile_shader(shader);
        gl.attach_shader(program, shader);
    }
    gl.link_program(program);
    gl.use_program(Some(program));

    let a_position = gl.get_attrib_location(program, "a_position").ok_or("`a_position` is not used")?;
    gl.bind_buffer(glow::ARRAY_BUFFER, Some(gl.create_buffer()?));
    gl.buffer_data_u8_slice(glow::ARRAY_BUFFER, bytemuck::cast_slice(&CORNERS), glow::STATIC_DRAW);
    gl.vertex_attrib_pointer_f32(a_position, 2, glow::FLOAT, false, 0, 0);

    draw(&gl);
    for call in gl.trace() {
        println!("{:>4}  {call}", call.line);
    }
    print_diagnostics(&gl.diagnose(), Lang::En);

    gl.enable_vertex_attrib_array(a_position);
    draw(&gl);
    println!(
        "Mended: {} findings, and the middle pixel is {:?}.",
        gl.diagnose().len(),
        gl.picture().pixel(150, 100)
    );
    Ok(())
}

fn draw(gl: &Gl) {
    gl.begin_frame();
    gl.clear_color(0.0, 0.0, 0.0, 1.0);
    gl.clear(glow::COLOR_BUFFER_BIT);
    gl.draw_arrays(glow::TRIANGLES, 0, 3);
}
