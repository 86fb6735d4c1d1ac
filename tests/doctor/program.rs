//! A beginner's triangle, written against the library, into which each test puts one mistake.

use bytemuck::cast_slice;
use glessons::glow::*;
use glessons::{Api, Canvas, Diagnostic, Gl, Lang, Program, Severity, render_diagnostics};

pub const WIDTH: i32 = 96;
pub const HEIGHT: i32 = 64;

pub const VERTEX: &str = "attribute vec2 a_pos;\nvoid main() {\n  gl_Position = vec4(a_pos, 0.0, 1.0);\n}";
pub const FRAGMENT: &str =
    "precision mediump float;\nuniform vec4 u_color;\nvoid main() {\n  gl_FragColor = u_color;\n}";
pub const CORNERS: [f32; 6] = [-0.5, -0.5, 0.5, -0.5, 0.0, 0.5];

type Part = fn(&Gl, Program);

/// The parts run in the order of the fields.
#[derive(Clone, Copy)]
pub struct Triangle {
    pub canvas: Canvas,
    pub vertex: &'static str,
    pub fragment: &'static str,
    pub select: Part,
    pub corners: &'static [f32],
    pub attribute: Part,
    pub uniforms: Part,
    pub extra: Part,
    pub frame: Part,
    pub frames: u32,
}

impl Default for Triangle {
    fn default() -> Self {
        Self {
            canvas: Canvas::new(Api::WebGl1, WIDTH as u32, HEIGHT as u32),
            vertex: VERTEX,
            fragment: FRAGMENT,
            select: |gl, program| gl.use_program(Some(program)),
            corners: &CORNERS,
            attribute: |gl, program| point(gl, program, "a_pos", 2, 0, 0),
            uniforms: |gl, program| set_color(gl, program, [1.0, 0.5, 0.2, 1.0]),
            extra: nothing,
            frame: |gl, _| clear_and_draw(gl, 3),
            frames: 1,
        }
    }
}

impl Triangle {
    pub fn draw(self) -> Gl {
        let gl = Gl::headless(self.canvas).unwrap();
        let program = build(&gl, self.vertex, self.fragment);
        (self.select)(&gl, program);
        upload(&gl, ARRAY_BUFFER, cast_slice(self.corners));
        for part in [self.attribute, self.uniforms, self.extra] {
            part(&gl, program);
        }
        for _ in 0..self.frames {
            gl.begin_frame();
            (self.frame)(&gl, program);
        }
        gl
    }

    /// Checks that this is the only warning or error, and that it comes first, has a line and says these words.
    #[track_caller]
    pub fn has(self, code: &str, call: Option<&str>, words: &[&str]) -> Diagnostic {
        only_fault(self.draw().diagnose(), code, call, words)
    }

    #[track_caller]
    pub fn is_sound(self) {
        let found = self.draw().diagnose();
        let notes = found.iter().filter(|finding| finding.severity == Severity::Note).count();
        assert!(found.len() == notes && notes <= 1, "{}", render_diagnostics(&found, Lang::En));
    }
}

#[track_caller]
pub fn only_fault(mut found: Vec<Diagnostic>, code: &str, call: Option<&str>, words: &[&str]) -> Diagnostic {
    let shown = render_diagnostics(&found, Lang::En);
    println!("{shown}");
    found.retain(|finding| finding.severity != Severity::Note);
    let [first] = &found[..] else { panic!("expected one {code}, and got {}", found.len()) };
    assert_eq!((&*first.code, first.call.as_deref()), (code, call));
    assert!(first.place.as_ref().is_some_and(|place| !place.line_text.is_empty()), "no line is quoted");
    words.iter().for_each(|words| assert!(shown.contains(words), "it does not say `{words}`"));
    let chinese = render_diagnostics(&found, Lang::Zh);
    assert!(!first.message.get(Lang::Zh).is_ascii() && !chinese.contains("{name}"), "{chinese}");
    first.clone()
}

pub fn nothing(_: &Gl, _: Program) {}

/// Like a beginner's page, it never asks whether anything worked.
pub fn build(gl: &Gl, vertex: &str, fragment: &str) -> Program {
    let program = gl.create_program().unwrap();
    for (stage, source) in [(VERTEX_SHADER, vertex), (FRAGMENT_SHADER, fragment)] {
        let shader = gl.create_shader(stage).unwrap();
        gl.shader_source(shader, source);
        gl.compile_shader(shader);
        gl.attach_shader(program, shader);
    }
    gl.link_program(program);
    program
}

pub fn upload(gl: &Gl, target: u32, bytes: &[u8]) {
    gl.bind_buffer(target, gl.create_buffer().ok());
    gl.buffer_data_u8_slice(target, bytes, STATIC_DRAW);
}

/// A name that is not found gives -1, as in WebGL.
pub fn location(gl: &Gl, program: Program, name: &str) -> u32 {
    gl.get_attrib_location(program, name).unwrap_or(u32::MAX)
}

pub fn point(gl: &Gl, program: Program, name: &str, size: i32, stride: i32, offset: i32) {
    let location = location(gl, program, name);
    gl.enable_vertex_attrib_array(location);
    gl.vertex_attrib_pointer_f32(location, size, FLOAT, false, stride, offset);
}

pub fn set_color(gl: &Gl, program: Program, color: [f32; 4]) {
    gl.uniform_4_f32_slice(gl.get_uniform_location(program, "u_color").as_ref(), &color);
}

pub fn clear_and_draw(gl: &Gl, count: i32) {
    gl.clear_color(0.0, 0.0, 0.0, 1.0);
    gl.clear(COLOR_BUFFER_BIT);
    gl.draw_arrays(TRIANGLES, 0, count);
}

pub const TEXTURED: &str = "precision mediump float;\nuniform sampler2D u_image;\nvoid main() {
  gl_FragColor = texture2D(u_image, gl_FragCoord.xy / 64.0);\n}";

/// A light texture with the default parameters, left bound.
pub fn texture(gl: &Gl, width: i32, height: i32) {
    let pixels = vec![[200, 180, 160, 255]; (width * height) as usize];
    let pixels = PixelUnpackData::Slice(Some(pixels.as_flattened()));
    gl.bind_texture(TEXTURE_2D, gl.create_texture().ok());
    gl.tex_image_2d(TEXTURE_2D, 0, RGBA as i32, width, height, 0, RGBA, UNSIGNED_BYTE, pixels);
}
