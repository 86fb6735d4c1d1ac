// From here on every page is the same: it keeps the canvas's size, the pointer and the time up to date.
let request = 0;

/** Gives the canvas one pixel for each of the screen's, as far as PAGE.size allows, and starts its frames again. */
function fit() {
  let [width, height] = [innerWidth, innerHeight].map((side) => Math.max(1, Math.round(side * devicePixelRatio)));
  const room = Math.min(width / (PAGE.size?.width ?? width), height / (PAGE.size?.height ?? height));
  const times = PAGE.size?.grows ? Math.max(1, Math.floor(room)) : 1;
  if (PAGE.size) [width, height] = [times * PAGE.size.width, times * PAGE.size.height];
  canvas.width = width;
  canvas.height = height;
  canvas.style.width = `${(width * Math.min(room, 1)) / devicePixelRatio}px`;
  resize();
  frame.index = 0;
  frame.delta = 1 / 60;
  render();
}

function render() {
  const frozenAt = frozenTime();
  const time = frozenAt ?? performance.now() / 1000;
  if (frozenAt === null && frame.index > 0) frame.delta = time - frame.time;
  frame.time = time;
  frame.started = frozenAt === null ? performance.timeOrigin / 1000 : PAGE.frozenStart;
  frame.zone = frozenAt === null ? -60 * new Date().getTimezoneOffset() : 0;
  document.body.classList.toggle("frozen", frozenAt !== null);
  draw(frame);
  if (frame.drag) frame.drag.isNew = false;
  cancelAnimationFrame(request);
  if (frozenAt === null) {
    frame.index++;
    request = requestAnimationFrame(render);
  }
}

/** @param {PointerEvent} event */
function point(event) {
  const box = canvas.getBoundingClientRect();
  const scale = canvas.width / box.width;
  frame.drag ??= { from: { x: 0, y: 0 }, to: frame.mouse, isNew: false };
  frame.mouse = { x: (event.clientX - box.left) * scale, y: (box.bottom - event.clientY) * scale };
  const isNew = frame.drag.isNew || !frame.pressedAt;
  frame.pressedAt = event.buttons ? (frame.pressedAt ?? frame.mouse) : null;
  if (frame.pressedAt) frame.drag = { from: frame.pressedAt, to: frame.mouse, isNew };
  if (frozenTime() !== null) fit();
}

/** Keeps the names of the keys that are held, such as "A", "1" and "ArrowUp". @param {KeyboardEvent} event */
function press(event) {
  const name = event.code.replace(/^(Key|Digit)/, "");
  frame.keys = [...frame.keys.filter((held) => held !== name), ...(event.type === "keydown" ? [name] : [])];
}

/** A move to another screen can change the ratio without changing the window's size. */
function watchPixelRatio() {
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", watchPixelRatio, { once: true });
  fit();
}

for (const type of /** @type {const} */ (["pointermove", "pointerdown", "pointerup"])) addEventListener(type, point);
for (const type of /** @type {const} */ (["keydown", "keyup"])) addEventListener(type, press);
addEventListener("blur", () => (frame.keys = []));
addEventListener("resize", fit);
// Whether a context keeps its picture is settled when it is made, so freezing or thawing needs a new one.
addEventListener("hashchange", () => (wasFrozen === (frozenTime() !== null) ? fit() : location.reload()));
watchPixelRatio();
