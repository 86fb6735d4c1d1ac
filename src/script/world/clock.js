// The clock is ours: timers, frames, dates and random numbers are the same every time.

Object.defineProperty(world, "performance", { value: { now: readClock, timeOrigin: host.started }, configurable: true });

function today() {
  return Math.floor(host.started + readClock());
}

defineTimers(undefined);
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
    const [id, next] = nextTimer(time);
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
