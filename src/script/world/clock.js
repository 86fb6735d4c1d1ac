// The clock is ours: timers, frames, dates and random numbers are the same every time.

/** @type {Loose} */
const world = globalThis;
/** Milliseconds since the script began. */
let now = 0;
let readings = 0;

/** A loop that waits for the time to pass would never end, so time creeps on when it is read too often. */
function readClock() {
  if (++readings > 100000 && readings % 100 === 0) now++;
  return now;
}

Object.defineProperty(world, "performance", { value: { now: readClock, timeOrigin: host.started }, configurable: true });
const today = () => Math.floor(host.started + readClock());
Date.now = today;
world.Date = new Proxy(Date, {
  construct: (target, args, newTarget) => Reflect.construct(target, args.length > 0 ? args : [today()], newTarget),
  apply: (target) => new target(today()).toString(),
});

let seed = 2027;
/** Mulberry32, as a page gets under `run`. */
Math.random = () => {
  seed = (seed + 0x6d2b79f5) | 0;
  let mixed = Math.imul(seed ^ (seed >>> 15), seed | 1);
  mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
  return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
};

/** @typedef {{due: number, delay: number, repeats: boolean, depth: number, run: Task}} Timer */
/** @type {Map<number, Timer>} */
const timers = new Map();
/** @type {Map<number, (time: number) => void>} */
const frameRequests = new Map();
let requestCount = 0;
let timerDepth = 0;

/** As in HTML, timers nested more than five deep wait at least 4 ms. @param {number} id @param {Omit<Timer, "due" | "depth">} timer */
function schedule(id, timer) {
  timers.set(id, { ...timer, due: now + Math.max(timer.delay, timerDepth > 5 ? 4 : 0), depth: timerDepth + 1 });
  return id;
}

for (const [name, repeats] of /** @type {const} */ ([["setTimeout", false], ["setInterval", true]])) {
  world[name] = (/** @type {Loose} */ handler, /** @type {Loose} */ delay, /** @type {Loose[]} */ ...args) => {
    const run = () => (typeof handler === "function" ? handler(...args) : world.eval(String(handler)));
    return schedule(++requestCount, { delay: Math.max(0, delay | 0), repeats, run });
  };
}
world.clearTimeout = world.clearInterval = (/** @type {number} */ id) => void timers.delete(Number(id));
world.requestAnimationFrame = (/** @type {Loose} */ callback) => {
  if (typeof callback !== "function") throw new TypeError("requestAnimationFrame takes a function: name it, and do not call it");
  frameRequests.set(++requestCount, callback);
  return requestCount;
};
world.cancelAnimationFrame = (/** @type {number} */ id) => void frameRequests.delete(id);

/**
 * The timers that are due by then. When `isBusy` they all run late, as in a browser that has fallen behind.
 * @param {number} time
 * @param {boolean} isBusy
 * @returns {Generator<Task>}
 */
function* dueTimers(time, isBusy) {
  if (isBusy) now = Math.max(now, time);
  for (;;) {
    let [id, next] = /** @type {[number, Timer?]} */ ([0]);
    for (const [key, timer] of timers) if (timer.due <= time && timer.due < (next?.due ?? Infinity)) [id, next] = [key, timer];
    if (!next) break;
    timers.delete(id);
    [now, timerDepth, readings] = [Math.max(now, next.due), next.depth, 0];
    if (next.repeats) schedule(id, next);
    yield next.run;
    timerDepth = 0;
  }
  now = Math.max(now, time);
}

/**
 * One frame's tasks.
 * @param {number} time
 * @param {boolean} isBusy
 * @returns {Generator<Task>}
 */
function* tick(time, isBusy) {
  host.startFrame();
  yield* dueTimers(time, isBusy);
  for (const [id, callback] of [...frameRequests]) {
    readings = 0;
    if (frameRequests.delete(id)) yield () => callback(now);
  }
}
