// JavaScript values as they were passed. What they mean to WebGL is decided on the other side.

/** In the order of `VIEWS` in `wire.rs`. */
const VIEWS = new Map(
  ["Int8Array", "Uint8Array", "Uint8ClampedArray", "Int16Array", "Uint16Array", "Int32Array", "Uint32Array",
    "Float32Array", "Float64Array", "DataView", "ArrayBuffer"].map((name, index) => [name, index]),
).set("SharedArrayBuffer", 10);
const HANDLE = /^WebGL(Buffer|Shader|Program|Texture|Framebuffer|Renderbuffer|VertexArrayObject(OES)?|UniformLocation|Sampler|Query|Sync|TransformFeedback)$/;
const IMAGE = /^(HTML(Image|Canvas|Video)Element|ImageData|ImageBitmap|OffscreenCanvas|VideoFrame)$/;

/** @type {WeakMap<object, {id: number, context: Context}>} */
const handles = new WeakMap();
let handleCount = 0;
/** Handles that the page has let go of. A page may ask for a new location in every frame. @type {number[]} */
const forgotten = [];
const collector = new FinalizationRegistry((/** @type {number} */ id) => forgotten.push(id));

/** @param {Loose} object */
function className(object) {
  return object[Symbol.toStringTag] ?? (typeof object === "function" ? "Function" : "Object");
}

/** Gives a number to a handle that a call returned. 0 when it is not a new handle. @param {Loose} answer @param {Context} context */
function adopt(answer, context) {
  if (typeof answer !== "object" || !answer || handles.has(answer) || !HANDLE.test(className(answer))) return 0;
  handles.set(answer, { id: ++handleCount, context });
  collector.register(answer, handleCount);
  return handleCount;
}

/** @param {Loose} value @param {Context} context @param {number} [depth] */
function writeValue(value, context, depth = 0) {
  if (typeof value === "number") return writeNumber(value);
  if (typeof value === "boolean") return writeWhole(value ? VALUE.true : VALUE.false);
  if (value === undefined || value === null) return writeWhole(value === null ? VALUE.null : VALUE.undefined);
  if (typeof value === "string" || value instanceof String) {
    writeWhole(VALUE.string);
    return writeText(String(value));
  }
  const handle = handles.get(value);
  if (handle?.context === context) {
    writeWhole(VALUE.handle);
    return writeWhole(handle.id);
  }
  if (Array.isArray(value) && depth < 4) {
    writeWhole(VALUE.array);
    const count = value.length;
    writeWhole(count);
    if (count > SETTINGS.backlog / 32) return void (isFull = true);
    for (let index = 0; index < count; index++) writeValue(value[index], context, depth + 1);
    return;
  }
  const name = String(className(value));
  const view = VIEWS.get(name);
  if (view !== undefined) {
    writeWhole(VALUE.view);
    writeWhole(view);
    return writeBytes(bytesOf(value));
  }
  if (IMAGE.test(name) && context.takesImage) return writeImage(value, name, context);
  writeWhole(HANDLE.test(name) ? VALUE.foreign : VALUE.other);
  writeText(name);
}

/** A view that a call only writes into: its size is all that matters. @param {Loose} value @param {Context} context */
function writeDestination(value, context) {
  if (!ArrayBuffer.isView(value) || !VIEWS.has(className(value))) return writeValue(value, context);
  writeWhole(VALUE.blankView);
  writeWhole(Number(VIEWS.get(className(value))));
  writeWhole(value.byteLength);
}

/**
 * WebGL2 takes an offset and a length into an array, which may be a program's whole heap.
 * @param {string} name @param {Loose[]} args
 */
function withPartAlone(name, args) {
  const count = /^uniform\d/.test(name) ? 4 : 5;
  const place = name === "bufferData" ? 1 : count - 3;
  const [view, start, size] = [args[place], args[count - 2], args[count - 1]];
  const isPart = view?.subarray && view.byteLength > 1024 && start === start >>> 0 && size === size >>> 0 && size > 0;
  if (!isPart || start + size > view.length) return args;
  return Object.assign([...args], { [place]: view.subarray(start, start + size), [count - 2]: 0 });
}

/** @param {Loose} view or a buffer */
function bytesOf(view) {
  if (view.byteLength === 0) return new Uint8Array();
  return new Uint8Array(view.buffer ?? view, view.byteOffset ?? 0, view.byteLength);
}

/** @param {Loose} source @param {string} name @param {Context} context */
function writeImage(source, name, context) {
  const { width, height, rgba } = readImage(source, name, context);
  for (const whole of [VALUE.image, width, height, Number(name === "ImageBitmap")]) writeWhole(whole);
  writeBytes(rgba);
}
