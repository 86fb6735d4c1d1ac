// What the cases in `slips.txt` are written with. It is served as a library, so findings point at their own lines.
/* exported fresh, use, attribute, indices, at, texture, sprite, target, box, lens, move, turn, clear, draw, TRIANGLE, SQUARE, PLAIN, SOLID, PAINTED, TEXTURED, MAPPED */
let gl, program;

const TRIANGLE = [-0.8, -0.8, 0.8, -0.8, 0, 0.8];
const SQUARE = [-0.8, -0.8, 0.8, -0.8, -0.8, 0.8, 0.8, 0.8];
const PLAIN = "attribute vec4 p; varying vec4 v; void main() { v = p * 0.5 + 0.5; gl_Position = p; }";
const SOLID = "attribute vec4 p; uniform mat4 lens, model; varying vec4 v; void main() { v = p * 0.5 + 0.5; gl_Position = lens * model * p; }";
const MAPPED = "attribute vec4 p, uv; varying vec4 v; void main() { v = uv; gl_Position = p; }";
const SHADED = "varying vec4 v; void main() { gl_FragColor = v; }";
const PAINTED = "uniform vec4 color; void main() { gl_FragColor = color; }";
const TEXTURED = "uniform sampler2D image; varying vec4 v; void main() { gl_FragColor = texture2D(image, v.xy); }";

function fresh(options = {}) {
  const canvas = Object.assign(document.createElement("canvas"), { width: 96, height: 64 });
  gl = document.body.appendChild(canvas).getContext("webgl", { antialias: false, ...options });
}

function use(vertex = PLAIN, fragment = SHADED) {
  program = gl.createProgram();
  for (const [stage, text] of [[gl.VERTEX_SHADER, vertex], [gl.FRAGMENT_SHADER, `precision highp float;\n${fragment}`]]) {
    const shader = gl.createShader(stage);
    gl.shaderSource(shader, text);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  gl.useProgram(program);
  return program;
}

function attribute(name, size, data, type = gl.FLOAT, normalized = false) {
  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  gl.bufferData(gl.ARRAY_BUFFER, Array.isArray(data) ? new Float32Array(data) : data, gl.STATIC_DRAW);
  gl.enableVertexAttribArray(gl.getAttribLocation(program, name));
  gl.vertexAttribPointer(gl.getAttribLocation(program, name), size, type, normalized, 0, 0);
}

function indices(data) {
  gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());
  gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, Array.isArray(data) ? new Uint16Array(data) : data, gl.STATIC_DRAW);
}

const at = (name) => gl.getUniformLocation(program, name);

/** A 32x32 image: orange above and blue below, with a soft round edge if asked. */
function sprite(isRound = false) {
  const image = new ImageData(32, 32);
  for (let index = 0; index < 1024; index++) {
    const radius = Math.hypot((index % 32) - 16, index / 32 - 16);
    image.data.set([...(index < 512 ? [255, 150, 0] : [0, 90, 255]), isRound ? 32 * (16 - radius) : 255], 4 * index);
  }
  return image;
}

function texture(image) {
  const made = gl.createTexture();
  gl.bindTexture(gl.TEXTURE_2D, made);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
  for (const wrap of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T]) gl.texParameteri(gl.TEXTURE_2D, wrap, gl.CLAMP_TO_EDGE);
  if (image) gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, image);
  return made;
}

/** Runs `paint` into a new square texture, which is left bound. */
function target(side, paint, prepare = () => {}) {
  const made = texture();
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, side, side, 0, gl.RGBA, gl.UNSIGNED_BYTE, null);
  prepare();
  gl.bindFramebuffer(gl.FRAMEBUFFER, gl.createFramebuffer());
  gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, made, 0);
  gl.viewport(0, 0, side, side);
  paint();
  gl.bindFramebuffer(gl.FRAMEBUFFER, null);
  gl.viewport(0, 0, 96, 64);
}

function lens(field = 1, aspect = 1.5, near = 1, far = 50) {
  const focus = 1 / Math.tan(field / 2);
  return [focus / aspect, 0, 0, 0, 0, focus, 0, 0, 0, 0, (near + far) / (near - far), -1, 0, 0, (2 * near * far) / (near - far), 0];
}

const move = (x, y, z) => [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, x, y, z, 1];

function turn(angle = 0.75, z = -5) {
  const [c, s] = [Math.cos(angle), Math.sin(angle)];
  return [c, 0, -s, 0, 0, 1, 0, 0, s, 0, c, 0, 0, 0, z, 1];
}

function clear() {
  gl.clearColor(0.1, 0.1, 0.2, 1);
  gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
}

const draw = (count = 4) => gl.drawArrays(gl.TRIANGLE_STRIP, 0, count);

/** Draws a cube whose faces run anticlockwise from outside. */
function box(projection = lens(), model = turn(), vertex = SOLID) {
  use(vertex);
  attribute("p", 3, [-1, -1, -1, 1, -1, -1, 1, 1, -1, -1, 1, -1, -1, -1, 1, 1, -1, 1, 1, 1, 1, -1, 1, 1]);
  indices([4, 5, 6, 4, 6, 7, 1, 0, 3, 1, 3, 2, 5, 1, 2, 5, 2, 6, 0, 4, 7, 0, 7, 3, 7, 6, 2, 7, 2, 3, 0, 1, 5, 0, 5, 4]);
  gl.uniformMatrix4fv(at("lens"), false, projection);
  gl.uniformMatrix4fv(at("model"), false, model);
  gl.drawElements(gl.TRIANGLES, 36, gl.UNSIGNED_SHORT, 0);
}
