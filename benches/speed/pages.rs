//! A page under `run` and `serve`, beside Chromium alone.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Stdio};

use crate::measure::{command, is_installed, race, row};

const CHROMIUM: &str = "chromium --headless --use-angle=swiftshader --enable-unsafe-swiftshader --no-first-run \
    --disable-background-networking --disable-component-update --disable-sync --disable-quic --window-size=800,600";

/// After 100 frames it says how long the next 200 took on average, each waited for to its last pixel.
pub const PAGE: &str = "<!doctype html><canvas id=c width=800 height=600></canvas><script>
const gl = c.getContext('webgl'), program = gl.createProgram();
for (const [stage, text] of [
  [gl.VERTEX_SHADER, 'attribute vec2 p; uniform vec2 at; void main() { gl_Position = vec4(0.02 * p + at, 0, 1); }'],
  [gl.FRAGMENT_SHADER, 'void main() { gl_FragColor = vec4(1, 0.5, 0, 1); }'],
]) {
  const shader = gl.createShader(stage);
  gl.shaderSource(shader, text);
  gl.compileShader(shader);
  gl.attachShader(program, shader);
}
gl.linkProgram(program);
gl.useProgram(program);
gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
gl.bufferData(gl.ARRAY_BUFFER, new Float32Array([-1, -1, 1, -1, 0, 1]), gl.STATIC_DRAW);
gl.enableVertexAttribArray(0);
gl.vertexAttribPointer(0, 2, gl.FLOAT, false, 0, 0);
const at = gl.getUniformLocation(program, 'at');
let count = 0, start;
(function frame() {
  gl.clear(gl.COLOR_BUFFER_BIT);
  for (let i = 0; i < DRAWS; i++) {
    gl.uniform2f(at, Math.sin(i + count / 50), Math.cos(1.3 * i));
    gl.drawArrays(gl.TRIANGLES, 0, 3);
  }
  if (DRAWS === 1) return;
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  if (++count === 100) start = performance.now();
  if (count === 300) console.log(`took ${(performance.now() - start) / 200} ms`);
  requestAnimationFrame(frame);
})();
</script>";

pub fn chromium() -> String {
    format!("{CHROMIUM}{}", if rustix::process::geteuid().is_root() { " --no-sandbox" } else { "" })
}

pub fn pages(folder: &Path) {
    if !is_installed("chromium") {
        return;
    }
    fs::write(folder.join("one.html"), PAGE.replace("DRAWS", "1")).unwrap();
    fs::write(folder.join("many.html"), PAGE.replace("DRAWS", "1000")).unwrap();
    let chromium = chromium();

    let lines =
        ["glessons run one.html --out ours.png", &format!("{chromium} --screenshot=theirs.png one.html")];
    let costs = race(&mut lines.map(|line| command(folder, line)), 9);
    row("A page to PNG", "ms", costs[0].milliseconds, Some(("chromium --screenshot", costs[1].milliseconds)));

    let frame_time = |profile: &str, url: &str| {
        let line = format!("{chromium} --enable-logging=stderr --user-data-dir={profile} {url}");
        let mut browser = command(folder, &line).stderr(Stdio::piped()).spawn().unwrap();
        let mut log = BufReader::new(browser.stderr.take().unwrap()).lines().map_while(Result::ok);
        let took = log.find_map(|line| line.split_once("\"took ")?.1.split(' ').next()?.parse::<f64>().ok());
        end(browser);
        took.expect("the page says how long it took")
    };
    let plain = frame_time("plain", "many.html");
    let mut server = command(folder, "glessons serve . --port 0").stdout(Stdio::piped()).spawn().unwrap();
    let address = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let served = frame_time("served", &format!("{address}many.html"));
    end(server);
    row("A frame of 1,000 draws under `serve`", "ms", served, Some(("the plain page", plain)));
}

fn end(mut child: Child) {
    rustix::process::kill_process(rustix::process::Pid::from_child(&child), rustix::process::Signal::TERM)
        .unwrap();
    child.wait().unwrap();
}
