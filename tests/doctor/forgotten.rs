//! Two tutorial pages with one call forgotten. They check no status, so every later call is still made.

use bytemuck::cast_slice;
use glessons::glow::*;
use glessons::{Api, Buffer, Canvas, Gl, Program, Severity};

use crate::program::{CORNERS, HEIGHT, VERTEX, WIDTH, location, only_fault};

const GRADIENT: &str = "precision mediump float;\nuniform vec2 u_resolution;\nvoid main() {
  vec2 uv = gl_FragCoord.xy / u_resolution;\n  gl_FragColor = vec4(uv, 1.0 - uv.x, 1.0);\n}";
const COLOR_VERTEX: &str = "attribute vec4 a_position;\nattribute vec4 a_color;\nvarying vec4 v_color;
void main() {\n  gl_Position = a_position;\n  v_color = a_color;\n}";
const COLOR_FRAGMENT: &str =
    "precision mediump float;\nvarying vec4 v_color;\nvoid main() {\n  gl_FragColor = v_color;\n}";
const QUAD: [f32; 12] = [-1.0, -1.0, 1.0, -1.0, -1.0, 1.0, -1.0, 1.0, 1.0, -1.0, 1.0, 1.0];
const COLORS: [f32; 12] = [1.0, 0.0, 0.0, 1.0, 0.0, 1.0, 0.0, 1.0, 0.0, 0.0, 1.0, 1.0];

/// `forgotten` lists calls as `name` or `name what`, with ` + ` between them.
struct Page {
    gl: Gl,
    forgotten: &'static str,
}

impl Page {
    fn new(forgotten: &'static str) -> Self {
        Self { gl: Gl::headless(Canvas::new(Api::WebGl1, WIDTH as u32, HEIGHT as u32)).unwrap(), forgotten }
    }

    fn call<T>(&self, name: &str, what: &str, call: impl FnOnce(&Gl) -> T) -> Option<T> {
        let label = format!("{name} {what}");
        self.forgotten.split(" + ").all(|forgotten| forgotten != label.trim()).then(|| call(&self.gl))
    }

    fn build(&self, vertex: &str, fragment: &str) -> Program {
        let program = self.gl.create_program().unwrap();
        for (what, stage, source) in [("vs", VERTEX_SHADER, vertex), ("fs", FRAGMENT_SHADER, fragment)] {
            let shader = self.gl.create_shader(stage).unwrap();
            self.call("shaderSource", what, |gl| gl.shader_source(shader, source));
            self.call("compileShader", what, |gl| gl.compile_shader(shader));
            self.call("attachShader", what, |gl| gl.attach_shader(program, shader));
        }
        self.call("linkProgram", "", |gl| gl.link_program(program));
        program
    }

    fn fill(&self, what: &str, data: &[f32]) -> Option<Buffer> {
        let buffer = self.call("createBuffer", what, |gl| gl.create_buffer().unwrap());
        self.call("bindBuffer", what, |gl| gl.bind_buffer(ARRAY_BUFFER, buffer));
        self.call("bufferData", what, |gl| {
            gl.buffer_data_u8_slice(ARRAY_BUFFER, cast_slice(data), STATIC_DRAW)
        });
        buffer
    }

    fn point(&self, what: &str, location: u32, size: i32) {
        self.call("vertexAttribPointer", what, |gl| {
            gl.vertex_attrib_pointer_f32(location, size, FLOAT, false, 0, 0)
        });
        self.call("enableVertexAttribArray", what, |gl| gl.enable_vertex_attrib_array(location));
    }

    fn clear(&self, gray: f32) {
        self.call("clearColor", "", |gl| gl.clear_color(gray, gray, gray, 1.0));
        self.call("clear", "", |gl| gl.clear(COLOR_BUFFER_BIT));
    }
}

fn gradient(forgotten: &'static str) -> Gl {
    let page = Page::new(forgotten);
    // The page gets its context at a canvas's first size, and is then made larger.
    page.gl.viewport(0, 0, 36, 16);
    page.call("viewport", "", |gl| gl.viewport(0, 0, WIDTH, HEIGHT));
    let program = page.build(VERTEX, GRADIENT);
    page.call("useProgram", "", |gl| gl.use_program(Some(program)));
    page.fill("position", &QUAD);
    page.point("position", location(&page.gl, program, "a_pos"), 2);
    let u_resolution = page.gl.get_uniform_location(program, "u_resolution");
    page.call("uniform2f", "", |gl| gl.uniform_2_f32(u_resolution.as_ref(), WIDTH as f32, HEIGHT as f32));
    page.clear(0.0);
    page.call("drawArrays", "", |gl| gl.draw_arrays(TRIANGLES, 0, 6));
    page.gl
}

fn colored_triangle(forgotten: &'static str, points_again: bool) -> Gl {
    let page = Page::new(forgotten);
    let program = page.build(COLOR_VERTEX, COLOR_FRAGMENT);
    let [a_position, a_color] = ["a_position", "a_color"].map(|name| location(&page.gl, program, name));
    let positions = page.fill("position", &CORNERS);
    page.point("position", a_position, 2);
    let colors = page.fill("color", &COLORS);
    page.point("color", a_color, 4);
    page.clear(0.1);
    page.call("useProgram", "", |gl| gl.use_program(Some(program)));
    let again = [("position again", positions, a_position, 2), ("color again", colors, a_color, 4)];
    for (what, buffer, location, size) in again.into_iter().filter(|_| points_again) {
        page.call("bindBuffer", what, |gl| gl.bind_buffer(ARRAY_BUFFER, buffer));
        page.point(what, location, size);
    }
    page.call("drawArrays", "", |gl| gl.draw_arrays(TRIANGLES, 0, 3));
    page.gl
}

const SPOILING_BOTH: &[(&str, &str)] = &[
    ("shaderSource vs", "shader-has-no-source"),
    ("shaderSource fs", "shader-has-no-source"),
    ("compileShader vs", "shader-not-compiled"),
    ("compileShader fs", "shader-not-compiled"),
    ("attachShader vs", "shader-not-attached"),
    ("attachShader fs", "shader-not-attached"),
    ("linkProgram", "program-not-linked"),
    ("useProgram", "no-program"),
    ("createBuffer position", "null-bound"),
    ("bindBuffer position", "nothing-bound"),
    ("bufferData position", "buffer-has-no-data"),
    ("vertexAttribPointer position", "attribute-has-no-pointer"),
    ("enableVertexAttribArray position", "attribute-not-enabled"),
    ("drawArrays", "nothing-drawn"),
];

#[track_caller]
fn names_the_call(gl: Gl, forgotten: &str, code: &str) {
    println!("without {forgotten}:");
    only_fault(gl.diagnose(), code, forgotten.split(' ').next(), &[]);
}

#[test]
fn each_call_of_the_gradient_page_is_named() {
    for (forgotten, code) in
        SPOILING_BOTH.iter().chain(&[("viewport", "viewport-mismatch"), ("uniform2f", "uniform-never-set")])
    {
        names_the_call(gradient(forgotten), forgotten, code);
    }
}

#[test]
fn each_call_of_the_colored_triangle_is_named() {
    let more = [
        ("createBuffer color", "null-bound"),
        ("bindBuffer color", "data-overwritten"),
        ("bufferData color", "buffer-has-no-data"),
        ("vertexAttribPointer color", "attribute-has-no-pointer"),
        ("enableVertexAttribArray color", "attribute-not-enabled"),
        ("bindBuffer position + bindBuffer color", "nothing-bound"),
        ("enableVertexAttribArray position + enableVertexAttribArray color", "attribute-not-enabled"),
    ];
    for (forgotten, code) in SPOILING_BOTH.iter().chain(&more) {
        names_the_call(colored_triangle(forgotten, false), forgotten, code);
    }
    for forgotten in ["bindBuffer position again", "bindBuffer color again"] {
        names_the_call(colored_triangle(forgotten, true), forgotten, "wrong-buffer-bound");
    }
}

#[test]
fn a_forgotten_call_that_leaves_a_sound_program_gets_a_note_at_most() {
    for forgotten in ["nothing", "clearColor", "clear"] {
        assert_eq!(gradient(forgotten).diagnose(), [], "{forgotten}");
    }
    for forgotten in ["nothing", "vertexAttribPointer color again", "enableVertexAttribArray position again"]
    {
        assert_eq!(colored_triangle(forgotten, true).diagnose(), [], "{forgotten}");
    }
    for forgotten in ["clearColor", "clear"] {
        let found = colored_triangle(forgotten, false).diagnose();
        let found: Vec<_> = found.iter().map(|note| (note.severity, note.call.as_deref())).collect();
        assert_eq!(found, [(Severity::Note, Some(forgotten))]);
    }
}
