// What the host calls. A generator yields tasks, which the host runs one by one so that promises settle between them.

/** @type {Map<number, object>} */
const handles = new Map();
/** The reasons of the rejected promises that nothing has caught yet. @type {Map<unknown, unknown>} */
const rejections = new Map();

/** @param {(...args: Loose[]) => Iterable<Task>} generator */
const loading = (generator) => (/** @type {Loose[]} */ ...args) => withArrivals(generator(...args));

Object.defineProperty(world, "__glessons", {
  value: Object.freeze({
    loaded,
    tick: loading(tick),
    resized: loading(resized),
    pointed: loading(pointed),
    keyed: loading(keyed),

    /** @param {Iterator<Task>} tasks */
    runNext(tasks) {
      const { done, value: task } = tasks.next();
      if (!done) task();
      return !done;
    },

    isMoving: () => frameRequests.size + timers.size > 0,
    hasTimers: () => timers.size > 0,
    followsWindow: () => Boolean(world.onresize) || listeners.some(({ type }) => type === "resize"),

    /** Whether it can be read as a script that is no module. @param {string} text */
    isPlain(text) {
      try {
        return Boolean(new Function(text));
      } catch {
        return false;
      }
    },

    /** @param {unknown} promise @param {unknown} reason @param {boolean} isHandled */
    trackRejection: (promise, reason, isHandled) => void (isHandled ? rejections.delete(promise) : rejections.set(promise, reason)),
    takeRejections() {
      const reasons = [...rejections.values()];
      rejections.clear();
      return reasons;
    },

    /** An argument's class, and for bytes or an image their buffer and two numbers. @param {Loose} value */
    describe(value) {
      const name = value[Symbol.toStringTag] ?? value.constructor?.name ?? "Object";
      if (ArrayBuffer.isView(value)) return [name, value.buffer, value.byteOffset, value.byteLength];
      if (value instanceof ArrayBuffer) return [name, value, 0, value.byteLength];
      if (value instanceof HTMLImageElement) return ["HTMLImageElement", HTMLImageElement.pixelsOf(value), value.naturalWidth, value.naturalHeight];
      return value === canvas ? needsPage("texImage2D(…, canvas)") : [String(name)];
    },

    /** @param {string} name @param {ArrayBuffer} bytes */
    view: (name, bytes) => new world[name](bytes),
    /** @param {ArrayBufferView} view @param {ArrayBuffer} bytes */
    fill: (view, bytes) => new Uint8Array(view.buffer, view.byteOffset, view.byteLength).set(new Uint8Array(bytes)),

    /** The same object each time. @param {string} name @param {number} code */
    handle(name, code) {
      if (!handles.has(code)) handles.set(code, Object.defineProperty(new handleClasses[name](), "__handle", { value: code }));
      return handles.get(code);
    },
  }),
});
