//! Asks a real browser. Tests that use this are `#[ignore = "needs Chromium"]`.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::time::Duration;

use base64::Engine;
use serde::{Deserialize, Serialize};
use serde_json::Value;

const FLAGS: &str = "--headless --use-angle=swiftshader --enable-unsafe-swiftshader --enable-logging=stderr \
    --disable-background-networking --disable-component-update --disable-sync --disable-quic --no-first-run \
    --no-proxy-server --allow-file-access-from-files";
const NO_NETWORK: &str = "--host-resolver-rules=MAP * ~NOTFOUND";
const PATIENCE: Duration = Duration::from_secs(600);
const MARK: &str = "glessons-result:";

pub fn flags() -> impl Iterator<Item = &'static str> {
    let is_root = Command::new("id").arg("-u").output().is_ok_and(|id| id.stdout == b"0\n");
    FLAGS.split(' ').chain(is_root.then_some("--no-sandbox"))
}

/// Loads a page, runs `script` in it as the body of an async function, and returns what that returns.
///
/// The script can read `input`. `fragment`, such as `#t=2` or nothing, goes on the end of the page's address.
pub fn evaluate(page: &str, fragment: &str, script: &str, input: &impl Serialize) -> Value {
    evaluate_with_console(page, fragment, script, input).0
}

/// [`evaluate`], with every line that the page and its frames wrote to the console.
pub fn evaluate_with_console(
    page: &str,
    fragment: &str,
    script: &str,
    input: &impl Serialize,
) -> (Value, Vec<String>) {
    let folder = tempfile::tempdir().unwrap();
    let input = serde_json::to_string(input).unwrap().replace('<', "\\u003c");
    let tail = format!(
        "<script>addEventListener('load', () => (async input => {{\n{script}\n}})({input})
            .then(value => ({{ value: value ?? null }}), error => ({{ error: String(error) }}))
            .then(result => console.log('{MARK}' + new TextEncoder().encode(JSON.stringify(result)).toBase64())));
        </script>"
    );
    let file = folder.path().join("page.html");
    std::fs::write(&file, format!("\u{feff}{page}{tail}")).unwrap();

    let mut browser = Command::new("chromium")
        .args(flags().chain([NO_NETWORK]))
        .arg(format!("--user-data-dir={}", folder.path().join("profile").display()))
        .arg(format!("file://{}{fragment}", file.display()))
        .stdout(Stdio::null())
        .stderr(Stdio::piped())
        .spawn()
        .expect("chromium is not installed");
    let log = BufReader::new(browser.stderr.take().unwrap());
    let (sender, receiver) = mpsc::channel();
    std::thread::spawn(move || {
        let mut lines =
            log.split(b'\n').map_while(Result::ok).map(|line| String::from_utf8_lossy(&line).into_owned());
        let mut console = Vec::new();
        let last = lines.find(|line| {
            let is_last = line.contains(MARK) || line.contains("Uncaught SyntaxError");
            console.extend((line.contains(":CONSOLE") && !is_last).then(|| line.clone()));
            is_last
        });
        sender.send((last, console))
    });
    let line = receiver.recv_timeout(PATIENCE);
    browser.kill().unwrap();
    browser.wait().unwrap();

    let (line, console) = line.expect("Chromium timed out");
    let line = line.expect("Chromium ended without a result");
    let encoded = line.split_once(MARK).and_then(|(_, rest)| rest.split('"').next()).expect(&line);
    let json = base64::engine::general_purpose::STANDARD.decode(encoded).unwrap();
    let mut result: Value = serde_json::from_slice(&json).unwrap();
    assert!(result["error"].is_null(), "the script failed: {}", result["error"]);
    (result["value"].take(), console)
}

#[derive(Clone, Debug, Serialize)]
pub struct Shader {
    pub is_vertex: bool,
    pub source: String,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Verdict {
    pub accepted: bool,
    pub log: String,
}

impl Verdict {
    /// The line of the first error, when it has one.
    pub fn first_error_line(&self) -> Option<u64> {
        let error = self.log.lines().find_map(|line| line.strip_prefix("ERROR: "))?;
        error.split(':').nth(1)?.parse().ok()
    }
}

/// WebGL2 for a shader that says `#version 300 es`; otherwise WebGL1, with the extensions that it names.
const COMPILE: &str = "
    const extensions = { GL_ANGLE_multi_draw: 'WEBGL_multi_draw', GL_ANGLE_clip_cull_distance: 'WEBGL_clip_cull_distance',
        GL_OVR_multiview2: 'OVR_multiview2', GL_EXT_conservative_depth: 'EXT_conservative_depth',
        GL_NV_shader_noperspective_interpolation: 'NV_shader_noperspective_interpolation',
        GL_OES_sample_variables: 'OES_sample_variables',
        GL_OES_shader_multisample_interpolation: 'OES_shader_multisample_interpolation',
        GL_OES_standard_derivatives: 'OES_standard_derivatives', GL_EXT_frag_depth: 'EXT_frag_depth',
        GL_EXT_shader_texture_lod: 'EXT_shader_texture_lod', GL_EXT_draw_buffers: 'WEBGL_draw_buffers' };
    const contexts = new Map();
    function contextFor(text) {
        const named = Object.keys(extensions).filter(name => new RegExp('#\\\\s*extension\\\\s+' + name + '\\\\b').test(text));
        const kind = /#\\s*version\\s+300\\s+es/.test(text) ? 'webgl2' : 'webgl';
        const key = [kind, ...named].join();
        if (!contexts.has(key)) {
            contexts.set(key, document.createElement('canvas').getContext(kind));
            named.forEach(name => contexts.get(key).getExtension(extensions[name]));
        }
        return contexts.get(key);
    }
    function compile(gl, isVertex, source) {
        const shader = gl.createShader(isVertex ? gl.VERTEX_SHADER : gl.FRAGMENT_SHADER);
        gl.shaderSource(shader, source);
        gl.compileShader(shader);
        return shader;
    }";

/// Whether each shader compiles.
pub fn verdicts(shaders: &[Shader]) -> Vec<Verdict> {
    let script = "
        const compiled = input.map(({ is_vertex, source }) => [contextFor(source), compile(contextFor(source), is_vertex, source)]);
        return compiled.map(([gl, shader]) =>
            ({ accepted: gl.getShaderParameter(shader, gl.COMPILE_STATUS), log: gl.getShaderInfoLog(shader) }));";
    serde_json::from_value(evaluate("", "", &format!("{COMPILE}{script}"), &shaders)).unwrap()
}

/// Whether each pair, a vertex shader and then a fragment shader, compiles and links.
pub fn link_verdicts(pairs: &[(String, String)]) -> Vec<Verdict> {
    let script = "
        return input.map(([vertex, fragment]) => {
            const gl = contextFor(vertex + fragment), program = gl.createProgram();
            const shaders = [compile(gl, true, vertex), compile(gl, false, fragment)];
            shaders.forEach(shader => gl.attachShader(program, shader));
            gl.linkProgram(program);
            const log = shaders.map(shader => gl.getShaderInfoLog(shader)).join('') + gl.getProgramInfoLog(program);
            return { accepted: gl.getProgramParameter(program, gl.LINK_STATUS), log };
        });";
    serde_json::from_value(evaluate("", "", &format!("{COMPILE}{script}"), &pairs)).unwrap()
}
