//! `glessons run calls.js`, and a step's own script.

#[path = "../common/mod.rs"]
mod common;

mod commands;
mod limits;
mod steps;
mod world;

use std::fs;

use common::Output;
use glessons::Picture;
use serde_json::Value;

/// Twelve lines that leave `gl`, `program` and `fill(r, g, b)`, which covers the canvas.
const START: &str = "const canvas = document.querySelector('canvas');
const gl = canvas.getContext('webgl', { antialias: false }), program = gl.createProgram();
const vertex = 'attribute vec2 p; void main() { gl_Position = vec4(p, 0, 1); }';
const fragment = `precision mediump float; uniform vec3 u_color;
void main() { vec3 color = u_color; gl_FragColor = vec4(color, 1); }`;
for (const [stage, text] of [[gl.VERTEX_SHADER, vertex], [gl.FRAGMENT_SHADER, fragment]]) {
  const shader = gl.createShader(stage); gl.shaderSource(shader, text); gl.compileShader(shader); gl.attachShader(program, shader); }
gl.linkProgram(program); gl.useProgram(program); gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
gl.bufferData(gl.ARRAY_BUFFER, new Float32Array([-1, -1, 3, -1, -1, 3]), gl.STATIC_DRAW);
gl.enableVertexAttribArray(0); gl.vertexAttribPointer(0, 2, gl.FLOAT, false, 0, 0);
function fill(...color) { gl.uniform3fv(gl.getUniformLocation(program, 'u_color'), color);
  gl.drawArrays(gl.TRIANGLES, 0, 3); }
";

/// A working folder, whose script is `work/calls.js`.
struct Folder(tempfile::TempDir);

impl Folder {
    fn with(script: &str) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        folder.write("work/calls.js", script);
        folder
    }

    fn after_start(script: &str) -> Self {
        Self::with(&format!("{START}{script}"))
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    /// The words are split at spaces.
    fn glessons(&self, words: &str) -> Output {
        Output::of(common::command().current_dir(self.0.path()).args(words.split_whitespace()))
    }

    fn draw(&self, words: &str) -> (Option<Picture>, Value) {
        let file = self.0.path().join("out.png");
        let _ = fs::remove_file(&file);
        let report = self.glessons(&format!("run {words} --json --out out.png")).json();
        (file.exists().then(|| common::read_png(&file)), report)
    }

    fn run(&self, options: &str) -> (Option<Picture>, Value) {
        self.draw(&format!("work/calls.js --size 8x6 {options}"))
    }

    /// The colour of a run that has no error.
    fn color(&self, options: &str) -> [u8; 3] {
        let (picture, report) = self.run(options);
        assert_ne!(report["diagnostics"][0]["severity"], "error", "{report}");
        let [red, green, blue, _] = picture.unwrap().pixel(1, 1);
        [red, green, blue]
    }

    /// The first finding's code and line.
    fn fault(&self, options: &str) -> (String, u64) {
        let (_, report) = self.run(options);
        let first = &report["diagnostics"][0];
        (first["code"].as_str().unwrap_or_default().to_owned(), first["line"].as_u64().unwrap_or(0))
    }
}

fn at(code: &str, line: u64) -> (String, u64) {
    (code.to_owned(), line)
}
