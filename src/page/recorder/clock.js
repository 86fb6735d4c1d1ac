// Under `run` the clock is ours: timers, frames, dates and random numbers are the same every time.

/** 1 January 2027, UTC. */
const EPOCH = 1798761600000;
/** Milliseconds since the page began. */
let now = 0;
let readings = 0;

/** A loop that waits for the time to pass would never end, so time creeps on when it is read too often. */
function readClock() {
  if (++readings > 100000 && readings % 100 === 0) now++;
  return now;
}

performance.now = readClock;
Object.defineProperty(performance, "timeOrigin", { value: EPOCH });
Object.defineProperty(document.timeline, "currentTime", { get: readClock });
const today = () => EPOCH + Math.floor(readClock());
Date.now = today;
world.Date = new Proxy(Date, {
  construct: (target, args, newTarget) => Reflect.construct(target, args.length > 0 ? args : [today()], newTarget),
  apply: (target) => new target(today()).toString(),
});

let seed = 2027;
/** Mulberry32. */
Math.random = () => {
  seed = (seed + 0x6d2b79f5) | 0;
  let mixed = Math.imul(seed ^ (seed >>> 15), seed | 1);
  mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
  return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
};

/** @typedef {{due: number, delay: number, repeats: boolean, depth: number, run: () => void}} Timer */
/** @type {Map<number, Timer>} */
const timers = new Map();
/** @type {Map<number, FrameRequestCallback>} */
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
    const run = () => (typeof handler === "function" ? handler.apply(window, args) : world.eval(String(handler)));
    return schedule(++requestCount, { delay: Math.max(0, delay | 0), repeats, run });
  };
}
world.requestIdleCallback = (/** @type {Function} */ callback) =>
  world.setTimeout(callback, 0, { didTimeout: false, timeRemaining: () => 0 });
world.clearTimeout = world.clearInterval = world.cancelIdleCallback = (/** @type {number} */ id) => void timers.delete(Number(id));
world.requestAnimationFrame = world.webkitRequestAnimationFrame = (/** @type {FrameRequestCallback} */ callback) => {
  // The browser's own throws the right error.
  if (typeof callback !== "function") native.requestAnimationFrame(callback);
  frameRequests.set(++requestCount, callback);
  return requestCount;
};
world.cancelAnimationFrame = world.webkitCancelAnimationFrame = (/** @type {number} */ id) => void frameRequests.delete(id);

const tasks = new MessageChannel();

/** Runs the page's code as a task of its own, so that its promises settle and what it throws is uncaught. @param {() => void} run */
function asTask(run) {
  return new Promise((resolve) => {
    let hasRun = false;
    tasks.port1.onmessage = () => {
      if (hasRun) return resolve(undefined);
      hasRun = true;
      readings = 0;
      tasks.port2.postMessage(0);
      run();
    };
    tasks.port2.postMessage(0);
  });
}

/** Runs the timers that are due by then, and moves the clock there. @param {number} time @param {() => Promise<void>} between */
async function runTimers(time, between) {
  for (;;) {
    let [id, next] = /** @type {[number, Timer?]} */ ([0]);
    for (const [key, timer] of timers) if (timer.due <= time && timer.due < (next?.due ?? Infinity)) [id, next] = [key, timer];
    if (!next) break;
    const timer = next;
    await asTask(() => {
      if (!timers.delete(id)) return;
      [now, timerDepth] = [Math.max(now, timer.due), timer.depth];
      if (timer.repeats) schedule(id, timer);
      active.forEach(endSetUp);
      timer.run();
    });
    timerDepth = 0;
    await between();
  }
  now = Math.max(now, time);
}

async function runFrameRequests() {
  if (frameRequests.size > 0) active.forEach(endSetUp);
  for (const [id, callback] of [...frameRequests]) {
    await asTask(() => frameRequests.delete(id) && callback(now));
  }
}
