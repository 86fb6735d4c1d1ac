// Whatever goes wrong, such as a shader that does not compile, is shown in place of the picture.
addEventListener("error", (event) => document.querySelector("#log")?.append(event.error?.message ?? event.message));

/** The second that the page is frozen at, or null while it plays. */
function frozenTime() {
  const seconds = parseFloat(new URLSearchParams(location.hash.slice(1)).get("t") ?? "");
  return Number.isFinite(seconds) ? seconds : PAGE.frozenAt;
}

const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
const gl = canvas.getContext(PAGE.context, {
  alpha: false,
  antialias: PAGE.antialias,
  preserveDrawingBuffer: frozenTime() !== null, // so that a still picture can be read back
});
if (!gl) throw new Error(`This browser has no "${PAGE.context}" context.`);

/** @type {Frame} Times are in seconds. Places are in the canvas's pixels, from the bottom left. */
const frame = { time: 0, delta: 1 / 60, index: 0, started: 0, mouse: PAGE.mouse, pressedAt: null };
