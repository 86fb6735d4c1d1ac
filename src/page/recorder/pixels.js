// Reads pixels without the page noticing. Nothing here is recorded, and all state is put back.

/** @type {WebGLRenderingContext | undefined} */
let reader;

/**
 * An image's pixels, with straight alpha and the top row first. A 2D canvas would premultiply them, so
 * they go through a context of our own.
 * @param {Loose} source @param {string} name @param {Context} context
 */
function readImage(source, name, context) {
  const none = { width: 0, height: 0, rgba: new Uint8Array() };
  const isSvg = name === "HTMLImageElement" && /\.svg($|[?#])|^data:image\/svg/i.test(source.currentSrc);
  const width = isSvg ? source.width : (source.naturalWidth ?? source.videoWidth ?? source.displayWidth ?? source.width);
  const height = isSvg ? source.height : (source.naturalHeight ?? source.videoHeight ?? source.displayHeight ?? source.height);
  if (!width || !height || source.complete === false) return none;
  if (source.data instanceof Uint8ClampedArray) return source.data.length ? { width, height, rgba: bytesOf(source.data) } : none;
  if (4 * width * height > SETTINGS.backlog) return none;
  return unrecorded(() => {
    if (!reader || reader.isContextLost()) reader = openReader();
    const gl = reader;
    const conversion = gl.UNPACK_COLORSPACE_CONVERSION_WEBGL;
    gl.pixelStorei(conversion, context.gl.getParameter(conversion) ?? gl.BROWSER_DEFAULT_WEBGL);
    try {
      gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, source);
    } catch {
      return none;
    }
    const rgba = new Uint8Array(4 * width * height);
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, rgba);
    return { width, height, rgba };
  });
}

function openReader() {
  const gl = /** @type {WebGLRenderingContext} */ (new OffscreenCanvas(1, 1).getContext("webgl", { antialias: false }));
  const texture = gl.createTexture();
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.bindFramebuffer(gl.FRAMEBUFFER, gl.createFramebuffer());
  gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
  return gl;
}

/** Runs `work` with the canvas bound, for drawing or for reading. @param {Context} context @param {boolean} reads @param {() => void} work */
function onCanvas({ gl, version }, reads, work) {
  const target = version === 1 ? gl.FRAMEBUFFER : reads ? gl.READ_FRAMEBUFFER : gl.DRAW_FRAMEBUFFER;
  unrecorded(() => {
    const bound = gl.getParameter(version === 2 && reads ? gl.READ_FRAMEBUFFER_BINDING : gl.FRAMEBUFFER_BINDING);
    gl.bindFramebuffer(target, null);
    work();
    gl.bindFramebuffer(target, bound);
  });
}

/** What the browser drew, the bottom row first. @param {Context} context */
function readCanvas(context) {
  const { gl, version } = context;
  const [width, height] = [gl.drawingBufferWidth, gl.drawingBufferHeight];
  const size = 4 * width * height;
  const rgba = context.picture?.rgba.length === size ? context.picture.rgba : new Uint8Array(size);
  onCanvas(context, true, () => {
    const names = [gl.PACK_ALIGNMENT, ...(version === 2 ? [gl.PACK_ROW_LENGTH, gl.PACK_SKIP_PIXELS, gl.PACK_SKIP_ROWS] : [])];
    const values = names.map((name) => gl.getParameter(name));
    const buffer = version === 2 && gl.getParameter(gl.PIXEL_PACK_BUFFER_BINDING);
    const readsNone = version === 2 && gl.getParameter(gl.READ_BUFFER) === gl.NONE;
    names.forEach((name) => gl.pixelStorei(name, name === gl.PACK_ALIGNMENT ? 4 : 0));
    if (buffer) gl.bindBuffer(gl.PIXEL_PACK_BUFFER, null);
    if (readsNone) gl.readBuffer(gl.BACK);
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, rgba);
    if (readsNone) gl.readBuffer(gl.NONE);
    if (buffer) gl.bindBuffer(gl.PIXEL_PACK_BUFFER, buffer);
    names.forEach((name, index) => gl.pixelStorei(name, values[index]));
  });
  return { width, height, rgba };
}

/** Does what the browser does to a canvas once it has shown it. @param {Context} context */
function wipe(context) {
  const { gl, version } = context;
  onCanvas(context, false, () => {
    const switches = [gl.SCISSOR_TEST, ...(version === 2 ? [gl.RASTERIZER_DISCARD] : [])].filter((name) => gl.isEnabled(name));
    const [color, depth, stencil, colorMask, depthMask, stencilMask] = [
      gl.COLOR_CLEAR_VALUE, gl.DEPTH_CLEAR_VALUE, gl.STENCIL_CLEAR_VALUE, gl.COLOR_WRITEMASK, gl.DEPTH_WRITEMASK, gl.STENCIL_WRITEMASK,
    ].map((name) => gl.getParameter(name));
    /** @param {Loose[]} values */
    const set = (...values) => {
      gl.clearColor.apply(gl, values[0]);
      gl.clearDepth(values[1]);
      gl.clearStencil(values[2]);
      gl.colorMask.apply(gl, values[3]);
      gl.depthMask(values[4]);
      gl.stencilMaskSeparate(gl.FRONT, values[5]);
    };
    switches.forEach((name) => gl.disable(name));
    set([0, 0, 0, 0], 1, 0, [true, true, true, true], true, 0xff);
    gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT | gl.STENCIL_BUFFER_BIT);
    set(color, depth, stencil, colorMask, depthMask, stencilMask);
    switches.forEach((name) => gl.enable(name));
  });
}

/** The colour that shows through a canvas: its own background over its ancestors', over white. @param {Loose} canvas */
function backdrop(canvas) {
  const colors = [];
  for (let element = canvas; element instanceof Element; element = element.parentElement ?? world.Object(element.getRootNode()).host) {
    colors.unshift(getComputedStyle(element).backgroundColor);
  }
  const paint = /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true }));
  for (const color of ["white", ...colors.filter(Boolean)]) {
    paint.fillStyle = color;
    paint.fillRect(0, 0, 1, 1);
  }
  return [...paint.getImageData(0, 0, 1, 1).data.subarray(0, 3)];
}

/** Sends the pictures that the contexts hold, and marks this as a moment to look at. @param {object} [fields] */
function shoot(fields) {
  const living = livingContexts();
  const inPage = [...document.querySelectorAll("canvas")];
  for (const context of living) {
    noteSize(context);
    if (!context.picture || hasStopped) continue;
    const { width, height, rgba } = context.picture;
    for (const whole of [RECORD.picture, context.id, width, height]) writeWhole(whole);
    writeBytes(rgba);
    endRecord();
  }
  const canvases = living.map(({ id, canvas }) => {
    const order = canvas.isConnected ? (inPage.indexOf(canvas) + 1 || inPage.length + 1) : null;
    const size = canvas.isConnected ? [canvas.clientWidth, canvas.clientHeight].map((side) => side * devicePixelRatio) : null;
    return { context: id, order, css_size: size, backdrop: backdrop(canvas) };
  });
  noteResources();
  note("shot", { canvases, loading: loading.size, ...fields });
}
