// Our clock, for a page under `run` and for a script alike. The file that follows it defines `today`.

/** Milliseconds since the program began. */
let now = 0;
let readings = 0;

/** A loop that waits for the time to pass would never end, so time creeps on when it is read too often. */
function readClock() {
  if (++readings > 100000 && readings % 100 === 0) now++;
  return now;
}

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

/** @typedef {{due: number, delay: number, repeats: boolean, depth: number, run: () => unknown}} Timer */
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

/** @param {unknown} receiver What `this` is in a timer's handler. */
function defineTimers(receiver) {
  for (const [name, repeats] of /** @type {const} */ ([["setTimeout", false], ["setInterval", true]])) {
    world[name] = (/** @type {Loose} */ handler, /** @type {Loose} */ delay, /** @type {Loose[]} */ ...args) => {
      const run = () => (typeof handler === "function" ? handler.apply(receiver, args) : world.eval(String(handler)));
      return schedule(++requestCount, { delay: Math.max(0, delay | 0), repeats, run });
    };
  }
  world.clearTimeout = world.clearInterval = (/** @type {number} */ id) => void timers.delete(Number(id));
}

/** The first timer that is due by then, if any, with its id. @param {number} time */
function nextTimer(time) {
  let [id, next] = /** @type {[number, Timer?]} */ ([0]);
  for (const [key, timer] of timers) if (timer.due <= time && timer.due < (next?.due ?? Infinity)) [id, next] = [key, timer];
  return /** @type {const} */ ([id, next]);
}
