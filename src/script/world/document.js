// The window, the document, its one canvas, and their events.

/** @param {string} what @returns {never} */
function needsPage(what) {
  host.needsPage(what);
  throw new Error(`NeedsPage: ${what}`);
}

/**
 * Reading a member that the object lacks is asking for more of a page than there is.
 * @param {string} name
 * @param {Loose} object
 */
function guarded(name, object) {
  /** @param {string | symbol} key */
  const mayLack = (key) => typeof key !== "string" || /^(on\w+|then|toJSON|_.*)$/.test(key);
  return new Proxy(object, {
    get: (target, key, receiver) => (key in target || mayLack(key) ? Reflect.get(target, key, receiver) : needsPage(`${name}.${String(key)}`)),
  });
}

/** @type {{target: Loose, type: string, listener: Loose, once: boolean}[]} */
let listeners = [];

class Target {
  /** @param {string} type @param {Loose} listener @param {Loose} [options] */
  addEventListener(type, listener, options) {
    Target.prototype.removeEventListener.call(this, type, listener);
    listeners.push({ target: this, type, listener, once: Boolean(options?.once) });
  }

  /** @param {string} type @param {Loose} listener */
  removeEventListener(type, listener) {
    listeners = listeners.filter((own) => own.target !== this || own.type !== type || own.listener !== listener);
  }
}

/**
 * An event's handlers, as it bubbles through these targets.
 * @param {Loose[]} path
 * @param {string} type
 * @param {object} [details]
 * @returns {Generator<Task>}
 */
function* dispatch(path, type, details) {
  let isStopped = false;
  const stopPropagation = () => void (isStopped = true);
  const event = { type, target: path[0], currentTarget: path[0], timeStamp: now, preventDefault() {}, stopPropagation, ...details };
  for (const target of path) {
    if (isStopped) return;
    event.currentTarget = target;
    if (typeof target[`on${type}`] === "function") yield () => target[`on${type}`](event);
    for (const { listener, once } of listeners.filter((own) => own.target === target && own.type === type)) {
      if (once) target.removeEventListener(type, listener);
      yield () => (typeof listener === "function" ? listener.call(target, event) : listener?.handleEvent(event));
    }
  }
}

const canvasSize = [...host.size];
const windowSize = [...host.size];

/** @param {number} index @param {Loose} pixels */
function setSide(index, pixels) {
  canvasSize[index] = pixels >>> 0 < 2 ** 31 ? pixels >>> 0 : [300, 150][index];
  host.resize(canvasSize[0], canvasSize[1]);
}

/** As if styled to fill the window. */
class Box extends Target {
  style = { setProperty() {}, removeProperty() {} };
  offsetLeft = 0;
  offsetTop = 0;
  get clientWidth() { return windowSize[0]; }
  get clientHeight() { return windowSize[1]; }
  get offsetWidth() { return windowSize[0]; }
  get offsetHeight() { return windowSize[1]; }
  getBoundingClientRect() {
    const [width, height] = windowSize;
    return { x: 0, y: 0, left: 0, top: 0, right: width, bottom: height, width, height };
  }
  /** @param {Loose} child */
  appendChild(child) { return child; }
  append() {}
  focus() {}
  setPointerCapture() {}
  releasePointerCapture() {}
}

class HTMLCanvasElement extends Box {
  get width() { return canvasSize[0]; }
  set width(pixels) { setSide(0, pixels); }
  get height() { return canvasSize[1]; }
  set height(pixels) { setSide(1, pixels); }
  /** @returns {Loose} */
  get parentElement() { return body; }
  /** @param {string} name @param {Loose} value */
  setAttribute(name, value) {
    if (name === "width" || name === "height") this[name] = parseInt(value);
  }
  /** @param {Loose} kind @param {Loose} [options] */
  getContext(kind, options) {
    return ["2d", "webgpu", "bitmaprenderer"].includes(kind) ? needsPage(`getContext("${kind}")`) : openContext(String(kind), Object(options));
  }
}

/** @type {Loose} */
const canvas = guarded("canvas", new HTMLCanvasElement());
const body = guarded("document.body", new Box());
/** @type {Loose} */
const document = guarded("document", Object.assign(new Target(), {
  body,
  documentElement: body,
  readyState: "loading",
  hidden: false,
  title: "",
  getElementById: () => canvas,
  querySelector: () => canvas,
  querySelectorAll: () => [canvas],
  getElementsByTagName: () => [canvas],
  getElementsByClassName: () => [canvas],
  /** @param {Loose} tag */
  createElement(tag) {
    const name = String(tag).toLowerCase();
    return name === "canvas" ? canvas : name === "img" ? new HTMLImageElement() : needsPage(`createElement("${name}")`);
  },
}));

/** @param {Loose} value */
function shown(value) {
  if (typeof value !== "object" || value === null || value instanceof Error) return String(value);
  if (ArrayBuffer.isView(value) && "length" in value) return `${value.constructor.name}[${Array.prototype.slice.call(value, 0, 64).join(", ")}]`;
  try {
    return "__handle" in value ? value.constructor.name : JSON.stringify(value);
  } catch {
    return String(value);
  }
}

/** @param {Loose[]} values */
const say = (...values) => host.say(values.map(shown).join(" ").toWellFormed());
/** @param {Loose} isTrue @param {Loose[]} values */
const assert = (isTrue, ...values) => void (isTrue || say("Assertion failed:", ...values));
const speaking = { log: say, info: say, debug: say, warn: say, error: say, table: say, dir: say, assert };

Object.assign(world, {
  window: world,
  self: world,
  document,
  HTMLCanvasElement,
  innerWidth: windowSize[0],
  innerHeight: windowSize[1],
  devicePixelRatio: 1,
  alert: say,
  console: new Proxy(/** @type {Loose} */ (speaking), { get: (target, key) => target[key] ?? (() => {}) }),
  addEventListener: Target.prototype.addEventListener.bind(world),
  removeEventListener: Target.prototype.removeEventListener.bind(world),
  ResizeObserver: class {
    /** @param {Loose} callback */
    constructor(callback) {
      this.report = () => {
        const sizes = [{ inlineSize: windowSize[0], blockSize: windowSize[1] }];
        callback([{ target: canvas, contentRect: canvas.getBoundingClientRect(), contentBoxSize: sizes, devicePixelContentBoxSize: sizes }], this);
      };
    }
    observe() {
      world.addEventListener("resize", this.report);
      world.setTimeout(this.report);
    }
    disconnect() { world.removeEventListener("resize", this.report); }
    unobserve() { this.disconnect(); }
  },
});

function* loaded() {
  document.readyState = "interactive";
  yield* dispatch([document, world], "DOMContentLoaded");
  yield* arrived();
  document.readyState = "complete";
  yield* dispatch([world], "load");
  yield* arrived();
  yield* withArrivals(dueTimers(0, false));
}

/** @param {number} width @param {number} height */
function* resized(width, height) {
  [world.innerWidth, world.innerHeight] = [windowSize[0], windowSize[1]] = [width, height];
  yield* dispatch([world], "resize");
}

const pointer = { x: 0, y: 0, isPressed: false };

/** @param {number} across @param {number} up in the canvas's pixels, from the bottom left @param {boolean} isPressed */
function* pointed(across, up, isPressed) {
  const [x, y] = [(across * windowSize[0]) / canvasSize[0], ((canvasSize[1] - up) * windowSize[1]) / canvasSize[1]];
  const places = { x, y, clientX: x, clientY: y, pageX: x, pageY: y, offsetX: x, offsetY: y, movementX: x - pointer.x, movementY: y - pointer.y };
  const types = ["pointermove", "mousemove"];
  if (isPressed !== pointer.isPressed) types.push(...(isPressed ? ["pointerdown", "mousedown"] : ["pointerup", "mouseup", "click"]));
  for (const type of types) {
    const buttons = Number(type.endsWith("move") ? pointer.isPressed : isPressed);
    yield* dispatch([canvas, body, document, world], type, { ...places, button: 0, buttons, pointerId: 1, pointerType: "mouse" });
  }
  Object.assign(pointer, { x, y, isPressed });
}

/** @type {Record<string, number>} */
const KEY_CODES = { Enter: 13, Space: 32, ArrowLeft: 37, ArrowUp: 38, ArrowRight: 39, ArrowDown: 40 };

/** @param {string} name such as `A`, `7`, `Space` or `ArrowUp` @param {boolean} isDown */
function* keyed(name, isDown) {
  const isShort = name.length === 1;
  const key = name === "Space" ? " " : isShort ? name.toLowerCase() : name;
  const code = isShort ? (/\d/.test(name) ? "Digit" : "Key") + name : name;
  const keyCode = isShort ? name.charCodeAt(0) : (KEY_CODES[name] ?? 0);
  yield* dispatch([canvas, body, document, world], isDown ? "keydown" : "keyup", { key, code, keyCode, which: keyCode, repeat: false });
}
