// Gives the script below what it has under `glessons run`: one canvas, which any selector finds, and its files.
{
  const only = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
  const log = document.querySelector("#log");
  addEventListener("error", (event) => log?.append(event.error?.message ?? event.message));

  [only.width, only.height] = CARRIED.size ?? [innerWidth, innerHeight];
  const createElement = document.createElement.bind(document);
  Object.assign(document, {
    getElementById: () => only,
    querySelector: () => only,
    querySelectorAll: () => [only],
    getElementsByTagName: () => [only],
    getElementsByClassName: () => [only],
    createElement: (/** @type {string} */ tag) => (tag === "canvas" ? only : createElement(tag)),
  });
  if (CARRIED.size) Object.assign(window, { innerWidth: only.width, innerHeight: only.height, devicePixelRatio: 1 });

  /** @param {unknown} address */
  const carried = (address) => (Object.hasOwn(CARRIED.files, String(address)) ? CARRIED.files[String(address)] : String(address));
  const [fetchPlainly, open] = [fetch, XMLHttpRequest.prototype.open];
  window.fetch = (address) => fetchPlainly(carried(address));
  XMLHttpRequest.prototype.open = function (/** @type {string} */ _, /** @type {unknown} */ address, isAsynchronous = true) {
    open.call(this, "GET", carried(address), isAsynchronous);
  };
  const source = Object.getOwnPropertyDescriptor(HTMLImageElement.prototype, "src");
  Object.defineProperty(HTMLImageElement.prototype, "src", {
    ...source,
    set(address) {
      source?.set?.call(this, carried(address));
    },
  });

  const seconds = parseFloat(new URLSearchParams(location.hash.slice(1)).get("t") ?? String(CARRIED.frozenAt));
  addEventListener("hashchange", () => location.reload());
  if (Number.isFinite(seconds)) {
    const nextFrame = requestAnimationFrame;
    const tick = CARRIED.takeClock({ started: CARRIED.started, startFrame() {} });
    /** @param {number} time */
    const run = async (time) => {
      for (const task of tick(time, false)) await task();
    };
    addEventListener("load", async () => {
      // What it carries arrives within a few frames.
      for (let count = 0; count < 10; count++) await new Promise(nextFrame);
      const count = Math.ceil(seconds * 60 - 1e-3);
      for (let index = 0; index <= count; index++) {
        await run(count > 0 ? (1000 * seconds * index) / count : 0);
        await new Promise(nextFrame);
      }
    });
  }
}
