// Wraps every method of WebGL and of its extensions.

/**
 * @typedef {object} Context
 * @property {number} id
 * @property {WebGL2RenderingContext} gl
 * @property {1 | 2} version
 * @property {Loose} canvas
 * @property {number} width of the canvas, when it was last noted
 * @property {number} height
 * @property {boolean} preserves as the page asked
 * @property {boolean} drew on the canvas, in this frame
 * @property {boolean} isSetUp so that what follows belongs to a frame
 * @property {boolean} wasShown since it was last drawn on
 * @property {number} lastDrew the number of the frame
 * @property {boolean} takesImage in the call that is being written
 * @property {{width: number, height: number, rgba: Uint8Array} | null} picture what the canvas shows, if we know
 */
/** @typedef {{name: string, id: number, frame: number, uses: number, draws: boolean, paints: boolean, reads: boolean, takesImage: boolean, takesPart: boolean}} Method */

/** What a mode changes. */
const hooks = {
  /** The browser keeps the canvas, and we wipe it, so that frames end when our clock says. */
  ownsFrames: false,
  /** A context's first call in a frame. */
  onActivity: () => {},
  /** Makes and records a call. @type {typeof recordCall} */
  call: recordCall,
};

/** By context, by its canvas, and by each of its extensions. @type {WeakMap<object, Context>} */
const contexts = new WeakMap();
/** @type {WeakRef<Context>[]} */
let allContexts = [];
let contextCount = 0;
/** Those that have had a call in this frame. @type {Set<Context>} */
const active = new Set();
let methodCount = 0;
let hasDrawn = false;
let hasPainted = false;
let isOurs = false;

/** @template T @param {() => T} work */
function unrecorded(work) {
  const was = isOurs;
  isOurs = true;
  try {
    return work();
  } finally {
    isOurs = was;
  }
}

function livingContexts() {
  allContexts = allContexts.filter((reference) => reference.deref());
  return allContexts.flatMap((reference) => reference.deref() ?? []).filter(({ gl }) => !gl.isContextLost());
}

const DRAWS = /^(multiD|d)raw(Arrays|Elements|RangeElements)/;
const CLEARS = /^(clear|clearBuffer.*|blitFramebuffer)$/;
/** These are about the browser, and say nothing of the drawing. */
const UNRECORDED = ["constructor", "isContextLost", "getContextAttributes", "makeXRCompatible"];
/** @type {WeakSet<object>} */
const wrapped = new WeakSet();

/** @param {Loose} prototype */
function wrapMethods(prototype) {
  if (!prototype || wrapped.has(prototype)) return;
  wrapped.add(prototype);
  for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(prototype))) {
    if (typeof value !== "function" || UNRECORDED.includes(name)) continue;
    const draws = DRAWS.test(name);
    /** @type {Method} */
    const method = {
      name, id: -1, frame: 0, uses: 0, draws,
      paints: draws || CLEARS.test(name),
      reads: name === "readPixels" || name === "getBufferSubData",
      takesPart: /^(buffer(Sub)?Data|uniform(Matrix)?[1-4].*v)$/.test(name),
      takesImage: /^tex(Sub)?Image[23]D$/.test(name),
    };
    patch(prototype, name, (original) => function (...args) {
      const context = isOurs ? undefined : contexts.get(this);
      return context ? hooks.call(context, method, original, this, args) : original.apply(this, args);
    });
  }
}

/** @param {Context} context @param {Method} method @param {Function} original @param {object} owner @param {Loose[]} args */
function recordCall(context, method, original, owner, args) {
  beforeCall(context, method);
  let answer;
  try {
    answer = original.apply(owner, args);
  } catch (thrown) {
    // Any other, such as a SecurityError, is about what a replay cannot see.
    if (thrown instanceof TypeError) writeCall(context, method, args, undefined, false);
    throw thrown;
  }
  afterCall(context, method, args, answer);
  writeCall(context, method, args, answer, true);
  return answer;
}

/** @param {Context} context @param {Method} method */
function beforeCall(context, method) {
  if (!active.has(context)) {
    active.add(context);
    hooks.onActivity();
  }
  noteSize(context);
  hasDrawn ||= method.draws;
  if (method.name === "readPixels" && context.wasShown && !context.preserves) {
    // WebGL1 has one binding for both, and WebGL2's for reading is `READ_FRAMEBUFFER_BINDING`.
    const binding = context.version === 2 ? 0x8caa : context.gl.FRAMEBUFFER_BINDING;
    if (!unrecorded(() => context.gl.getParameter(binding))) noteOnce("late-read", "late-read", () => ({ site: site() }));
  }
  if (method.paints && !context.drew && !unrecorded(() => context.gl.getParameter(context.gl.FRAMEBUFFER_BINDING))) {
    endSetUp(context);
    if (hooks.ownsFrames && context.wasShown && !context.preserves) wipe(context);
    [context.drew, context.wasShown, hasPainted] = [true, false, true];
  }
}

/** @param {Context} context @param {Method} method @param {Loose[]} args @param {Loose} answer */
function afterCall(context, method, args, answer) {
  if (method.name === "getExtension" && answer) {
    contexts.set(answer, context);
    wrapMethods(Object.getPrototypeOf(answer));
  } else if (method.name === "linkProgram") {
    noteLayout(context, args[0]);
  } else if (method.name === "shaderSource") {
    noteResources();
  } else if (method.takesImage) {
    noteUpload(args.at(-1));
  }
}

/** @param {Context} context @param {Method} method @param {Loose[]} args @param {Loose} answer @param {boolean} returned */
function writeCall(context, method, args, answer, returned, sendsDestination = false) {
  if (hasStopped) return;
  if (method.id < 0) note("method", { id: (method.id = methodCount++), name: method.name });
  const stack = rationedSite(method);
  if (method.takesPart && context.version === 2) args = withPartAlone(method.name, args);
  const count = Math.min(args.length, 16);
  context.takesImage = method.takesImage && returned;
  writeWhole(RECORD.call);
  writeWhole(context.id);
  writeWhole(method.id);
  writeWhole(stack);
  writeWhole(adopt(answer, context));
  writeWhole(count);
  const write = method.reads && !sendsDestination ? writeDestination : writeValue;
  for (let index = 0; index < count; index++) write(args[index], context);
  endRecord();
}

/** @param {Context} context @param {boolean} [isNow] the page is resizing it at this moment */
function noteSize(context, isNow) {
  const { canvas, gl } = context;
  if (canvas.width === context.width && canvas.height === context.height) return;
  [context.width, context.height, context.picture] = [canvas.width, canvas.height, null];
  note("resize", { context: context.id, width: gl.drawingBufferWidth, height: gl.drawingBufferHeight, site: isNow ? site() : 0 });
}

/** The page will pass the browser's numbers for attributes and blocks, so the replay must use the same. @param {Context} context @param {WebGLProgram} program */
function noteLayout({ id, gl, version }, program) {
  if (handles.get(program)?.context.id !== id) return;
  unrecorded(() => {
    if (!gl.isProgram(program) || !gl.getProgramParameter(program, gl.LINK_STATUS)) return;
    /** @param {number} count */
    const indices = (count) => Array.from({ length: gl.getProgramParameter(program, count) }, (_, index) => index);
    const names = indices(gl.ACTIVE_ATTRIBUTES).map((index) => gl.getActiveAttrib(program, index)?.name ?? "");
    const attributes = names.filter((name) => !name.startsWith("gl_")).map((name) => [name, gl.getAttribLocation(program, name)]);
    const blocks = version === 2 ? indices(gl.ACTIVE_UNIFORM_BLOCKS).map((index) => gl.getActiveUniformBlockName(program, index) ?? "") : [];
    note("layout", { context: id, attributes: attributes.filter(([, location]) => Number(location) >= 0), blocks });
  });
}

/** The set-up ends at the first timer or frame, or else when the canvas is first drawn on. @param {Context} context */
function endSetUp(context) {
  if (!context.isSetUp && !context.drew) note("frame", { context: context.id, drew: false });
  context.isSetUp = true;
}

/** The browser has shown what was drawn. */
function endFrame() {
  for (const context of active) {
    note("frame", { context: context.id, drew: context.drew });
    context.isSetUp = true;
    if (context.drew) [context.drew, context.wasShown, context.lastDrew] = [false, true, frameNumber];
  }
  active.clear();
  frameNumber++;
  if (forgotten.length > 0) note("forget", { handles: forgotten.splice(0, 100000) });
}

/** @param {Loose} gl @param {Loose} canvas @param {boolean} preserves */
function open(gl, canvas, preserves) {
  const version = className(gl) === "WebGL2RenderingContext" ? 2 : 1;
  const { width, height } = canvas;
  /** @type {Context} */
  const context = {
    id: contextCount++, gl, version, canvas, width, height, preserves,
    drew: false, isSetUp: false, wasShown: false, lastDrew: -2, takesImage: false, picture: null,
  };
  contexts.set(gl, context).set(canvas, context);
  allContexts.push(new WeakRef(context));
  const size = { width: gl.drawingBufferWidth, height: gl.drawingBufferHeight };
  note("context", { context: context.id, version, ...size, attributes: gl.getContextAttributes(), limits: limitsOf(gl) });
}

/** A page fits what it makes to these, so the replay must allow as much. @param {Loose} gl */
function limitsOf(gl) {
  const names = Object.keys(Object.getPrototypeOf(gl)).filter((name) => /^MAX_|_OFFSET_ALIGNMENT$/.test(name));
  const limits = unrecorded(() => names.map((name) => [gl[name], gl.getParameter(gl[name])]));
  return limits.filter(([, value]) => Number.isSafeInteger(value));
}

for (const prototype of [world.WebGLRenderingContext?.prototype, world.WebGL2RenderingContext?.prototype]) {
  wrapMethods(prototype);
  patch(prototype, "getContextAttributes", (original) => function () {
    const attributes = original.call(this);
    if (attributes && contexts.has(this)) attributes.preserveDrawingBuffer = contexts.get(this)?.preserves;
    return attributes;
  });
}

for (const prototype of [HTMLCanvasElement.prototype, world.OffscreenCanvas?.prototype]) {
  for (const side of prototype ? ["width", "height"] : []) {
    afterSetting(prototype, side, (canvas) => {
      const context = contexts.get(canvas);
      if (context) noteSize(context, true);
    });
  }
  patch(prototype, "getContext", (original) => function (...args) {
    if (isOurs || args.length === 0) return original.apply(this, args);
    const [kind, options] = args;
    const isWebGl = /^(experimental-)?webgl2?$/.test(kind);
    if (isWebGl && hooks.ownsFrames) {
      // A browser that draws on the processor has a "performance caveat", and the user's own would not.
      args[1] = Object.create(Object(options), { preserveDrawingBuffer: { value: true }, failIfMajorPerformanceCaveat: { value: false } });
    }
    const gl = original.apply(this, args);
    if (gl && isWebGl) {
      if (!contexts.has(gl)) open(gl, this, Boolean(options?.preserveDrawingBuffer));
    } else if (contextCount === 0) {
      noteOnce(`context ${kind}`, "other-context", () => ({ name: String(kind), granted: Boolean(gl), site: site() }));
    }
    return gl;
  });
}
