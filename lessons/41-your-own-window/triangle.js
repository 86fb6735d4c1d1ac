{
  // [context] A canvas gives out one context. It is null when the browser has no WebGL.
  const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
  const gl = canvas.getContext("webgl", { antialias: false });
  if (!gl) throw new Error("No WebGL");

  // [program] Nothing reports a shader's errors unless you ask, so always ask.
  const vertexSource = `
    attribute vec4 a_position;
    attribute vec4 a_color;
    varying vec4 v_color;
    void main() {
      gl_Position = a_position;
      v_color = a_color;
    }`;
  const fragmentSource = `
    precision mediump float;
    varying vec4 v_color;
    void main() {
      gl_FragColor = v_color;
    }`;
  const program = gl.createProgram();
  for (const { type, source } of [
    { type: gl.VERTEX_SHADER, source: vertexSource },
    { type: gl.FRAGMENT_SHADER, source: fragmentSource },
  ]) {
    const shader = /** @type {WebGLShader} */ (gl.createShader(type));
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    if (!gl.getShaderParameter(shader, gl.COMPILE_STATUS)) throw new Error(gl.getShaderInfoLog(shader) ?? "");
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  if (!gl.getProgramParameter(program, gl.LINK_STATUS)) throw new Error(gl.getProgramInfoLog(program) ?? "");
  gl.useProgram(program);

  // [buffers] One buffer for each attribute.
  for (const { name, size, numbers } of [
    { name: "a_position", size: 2, numbers: [-0.5, -0.5, 0.5, -0.5, 0, 0.5] },
    { name: "a_color", size: 4, numbers: [1, 0, 0, 1, 0, 1, 0, 1, 0, 0, 1, 1] },
  ]) {
    const location = gl.getAttribLocation(program, name);
    gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
    gl.bufferData(gl.ARRAY_BUFFER, new Float32Array(numbers), gl.STATIC_DRAW);
    gl.vertexAttribPointer(location, size, gl.FLOAT, false, 0, 0);
    gl.enableVertexAttribArray(location);
  }

  // [frames] CSS decides how large the canvas looks. How many pixels it has is up to you, and so is the viewport.
  const draw = () => {
    const width = Math.round(canvas.clientWidth * devicePixelRatio);
    const height = Math.round(canvas.clientHeight * devicePixelRatio);
    if (canvas.width !== width || canvas.height !== height) [canvas.width, canvas.height] = [width, height];
    gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);

    gl.clearColor(0.1, 0.1, 0.1, 1);
    gl.clear(gl.COLOR_BUFFER_BIT);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
    requestAnimationFrame(draw);
  };
  requestAnimationFrame(draw);
}
