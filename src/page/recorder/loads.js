// Keeps count of what the page is waiting for, and remembers the line that asked for each file.

/** @type {Set<object>} */
const loading = new Set();
/** What the mode does just before the page hears that something has arrived. */
let onArrival = () => {};
/** @type {WeakMap<object, string>} */
const stacksOfLoads = new WeakMap();

/** Returns what to call when it has arrived. @param {object} key @param {number} [most] milliseconds to count it for */
function expect(key, most) {
  const arrive = () => void (loading.delete(key) && onArrival());
  loading.add(key);
  if (most) native.setTimeout(() => loading.delete(key), most);
  return arrive;
}

/** @param {EventTarget} target @param {string[]} events any of which ends the wait @param {number} [most] */
function expectEvent(target, events, most) {
  const arrive = expect(target, most);
  const stop = new AbortController();
  // A capturing listener runs before the page's own.
  for (const event of events) target.addEventListener(event, () => (stop.abort(), arrive()), { capture: true, signal: stop.signal });
}

/** @this {Loose} */
function elementFailed() {
  noteFailure(this.src, this.localName, stacksOfLoads.get(this) ?? "");
}

for (const [{ prototype }, events, most] of /** @type {[Loose, string[], number?][]} */ ([
  [HTMLImageElement, ["load", "error"]],
  // A script that is never added to the page, or a video that is never played, never arrives.
  [HTMLScriptElement, ["load", "error"], 2000],
  [HTMLMediaElement, ["canplaythrough", "error"], 2000],
])) {
  afterSetting(prototype, "src", (element, url) => {
    loading.delete(element);
    if (!url || element.loading === "lazy") return;
    stacksOfLoads.set(element, String(new Error().stack));
    element.addEventListener("error", elementFailed, true);
    expectEvent(element, events, most);
  });
}

patch(window, "fetch", (original) => function (...args) {
  const stack = String(new Error().stack);
  const arrive = expect({});
  return original.apply(window, args).then(
    (/** @type {Response} */ response) => {
      if (response.status >= 400) noteFailure(response.url, "fetch", stack);
      arrive();
      return response;
    },
    (/** @type {Loose} */ error) => {
      if (error?.name !== "AbortError") noteFailure(brief(args[0]?.url ?? args[0]), "fetch", stack);
      arrive();
      throw error;
    },
  );
});

patch(XMLHttpRequest.prototype, "open", (original) => function (...args) {
  const stack = String(new Error().stack);
  this.addEventListener("load", () => this.status >= 400 && noteFailure(this.responseURL, "fetch", stack), true);
  this.addEventListener("error", () => noteFailure(brief(args[1]), "fetch", stack), true);
  return original.apply(this, args);
});

/** Methods that end in an event. */
for (const [owner, names, events, most] of /** @type {[Loose, string[], string[], number?][]} */ ([
  [XMLHttpRequest.prototype, ["send"], ["loadend"]],
  [FileReader.prototype, ["readAsArrayBuffer", "readAsDataURL", "readAsText"], ["loadend"]],
  [HTMLMediaElement.prototype, ["play"], ["timeupdate", "error"], 2000],
  [Worker.prototype, ["postMessage"], ["message", "error"], 1000],
])) {
  for (const name of names) {
    patch(owner, name, (original) => function (...args) {
      expectEvent(this, events, most);
      try {
        return original.apply(this, args);
      } catch (error) {
        loading.delete(this);
        throw error;
      }
    });
  }
}

/** Methods that give a promise. */
for (const [owner, names] of /** @type {[Loose, string[]][]} */ ([
  [window, ["createImageBitmap"]],
  [HTMLImageElement.prototype, ["decode"]],
  [Response.prototype, ["arrayBuffer", "blob", "bytes", "json", "text"]],
  [Blob.prototype, ["arrayBuffer", "text"]],
  [ReadableStreamDefaultReader.prototype, ["read"]],
  [FontFace.prototype, ["load"]],
  [world.WebAssembly, ["compile", "instantiate", "compileStreaming", "instantiateStreaming"]],
])) {
  for (const name of names) {
    patch(owner, name, (original) => function (...args) {
      return original.apply(this, args).finally(expect({}));
    });
  }
}

expectEvent(window, ["pageshow"]);
