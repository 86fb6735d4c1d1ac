const canvas = document.querySelector("canvas");
const gl = canvas.getContext("webgl", window.attributes);
const program = gl.createProgram();
const stages = [
  [gl.VERTEX_SHADER, `
attribute vec2 corner;
varying vec2 uv;
void main() {
  uv = corner * 0.5 + 0.5;
  gl_Position = vec4(corner, 0.0, 1.0);
}`],
  [gl.FRAGMENT_SHADER, `
precision mediump float;
uniform vec4 color;
${window.isTextured ? "uniform sampler2D image;" : ""}
varying vec2 uv;
void main() {
  vec4 ink = color;
  ${window.isTextured ? "ink *= texture2D(image, uv);" : ""}
  gl_FragColor = uv.x < 0.1 ? vec4(uv, 1.0, 1.0) : ink;
}`],
];
for (const [stage, text] of stages) {
  const shader = gl.createShader(stage);
  gl.shaderSource(shader, text);
  gl.compileShader(shader);
  gl.attachShader(program, shader);
}
gl.linkProgram(program);
gl.useProgram(program);
gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
gl.bufferData(gl.ARRAY_BUFFER, new Float32Array([-1, -1, 3, -1, -1, 3]), gl.STATIC_DRAW);
const corner = gl.getAttribLocation(program, "corner");
gl.enableVertexAttribArray(corner);
gl.vertexAttribPointer(corner, 2, gl.FLOAT, false, 0, 0);

/** Each channel is out of 255. */
function paint(...channels) {
  gl.uniform4fv(gl.getUniformLocation(program, "color"), [...channels, 255].slice(0, 4).map((value) => value / 255));
  gl.drawArrays(gl.TRIANGLES, 0, 3);
}

function upload(source) {
  gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, source);
  for (const name of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER]) gl.texParameteri(gl.TEXTURE_2D, name, gl.NEAREST);
}
