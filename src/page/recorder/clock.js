// Under `run` the clock is ours: timers, frames, dates and random numbers are the same every time.

/** 1 January 2027, UTC. */
const EPOCH = 1798761600000;

performance.now = readClock;
Object.defineProperty(performance, "timeOrigin", { value: EPOCH });
Object.defineProperty(document.timeline, "currentTime", { get: readClock });

function today() {
  return EPOCH + Math.floor(readClock());
}

defineTimers(window);
world.requestIdleCallback = (/** @type {Function} */ callback) =>
  world.setTimeout(callback, 0, { didTimeout: false, timeRemaining: () => 0 });
world.cancelIdleCallback = world.clearTimeout;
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
    const [id, timer] = nextTimer(time);
    if (!timer) break;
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
