// Whatever goes wrong, such as a shader that does not compile, is shown in place of the picture.
addEventListener("error", (event) => document.querySelector("#log")?.append(event.error?.message ?? event.message));

/** The second that the page is frozen at, or null while it plays. */
function frozenTime() {
  const seconds = parseFloat(new URLSearchParams(location.hash.slice(1)).get("t") ?? "");
  return Number.isFinite(seconds) ? seconds : PAGE.frozenAt;
}

const wasFrozen = frozenTime() !== null;
const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
const gl = /** @type {WebGLRenderingContext} */ (canvas.getContext(PAGE.context, {
  alpha: false,
  antialias: PAGE.antialias,
  stencil: PAGE.stencil,
  preserveDrawingBuffer: wasFrozen, // so that a still picture can be read back
}));
if (!gl) throw new Error("This browser could not start WebGL.");
canvas.addEventListener("webglcontextlost", () => {
  const message = "The browser took the WebGL context away, as it does when a shader runs too long. Reload the page to draw again.";
  document.querySelector("#log")?.replaceChildren(message);
});

// Times are in seconds. Places are in the canvas's pixels, from the bottom left.
/** @type {Frame} */
const frame = { time: 0, delta: 1 / 60, index: 0, started: 0, mouse: PAGE.mouse, pressedAt: null, keys: [] };
