// `run`: waits for what the page loads, steps its frames, and pictures the moments that were asked for.

const FRAME = 1000 / 60;
/** A page that has drawn nothing by the moment asked for is given this much more of our clock, in milliseconds. */
const OVERTIME = 5000;
/** In real milliseconds: how long the server must have been left alone, and how long a context may take to appear. */
const [QUIET, CONTEXT_WAIT] = [40, 1000];

hooks.ownsFrames = true;
onArrival = endFrame;
let hasTrouble = false;
onTrouble = () => void (hasTrouble = true);

// There is no one to answer these.
world.alert = (/** @type {unknown} */ words) => noteOnce("alert", "alert", () => ({ message: brief(words), site: site() }));
world.confirm = () => true;
world.prompt = (/** @type {unknown} */ _, /** @type {unknown} */ suggested) => suggested ?? null;
world.print = world.close = () => {};

// These report after a real frame.
for (const { prototype } of [ResizeObserver, IntersectionObserver]) {
  patch(prototype, "observe", (original) => function (...args) {
    const key = {};
    expect(key, 1000);
    native.requestAnimationFrame(() => native.setTimeout(() => loading.delete(key)));
    return original.apply(this, args);
  });
}

let lastSent = native.now();
let patience = SETTINGS.patience;

/** Waits for what the page is loading, and tells the server now and then that all is well. */
async function awaitLoads() {
  do {
    if (native.now() - lastSent > 200) {
      note("alive");
      await send();
      lastSent = native.now();
    }
    if (loading.size === 0 || patience <= 0) return;
    const since = native.now();
    await sleep(2);
    // Time that the page spends on its own work is not spent waiting.
    patience -= Math.min(native.now() - since, 50);
  } while (true); // eslint-disable-line no-constant-condition
}

/** Some loads, such as `import()`, cannot be seen from here, so the server says when it was last asked for a file. */
async function settle() {
  for (let tries = 0; tries < 50; tries++) {
    await awaitLoads();
    await runTimers(now, awaitLoads);
    const idle = (await send())?.idle ?? QUIET;
    if (idle >= QUIET && (loading.size === 0 || patience <= 0)) return;
    await sleep(QUIET - idle);
  }
}

/** @param {number} time */
async function tick(time) {
  await runTimers(time, awaitLoads);
  await runFrameRequests();
  endFrame();
  await awaitLoads();
}

/** Frames at 60 a second or a little more, the last exactly then. @param {number} from @param {number} to */
async function advance(from, to) {
  const count = Math.max(1, Math.ceil((to - from) / FRAME - 1e-3));
  for (let index = 1; index <= count; index++) {
    if (frameRequests.size + timers.size === 0) index = count;
    isExamined = count - index < 2;
    await tick(index === count ? to : from + ((to - from) * index) / count);
  }
}

/** @param {{isLast: boolean, isLate?: boolean}} which */
function picture(which) {
  endFrame();
  // The calls go first: reading the canvas never ends if a shader does not.
  void send();
  for (const context of livingContexts()) {
    noteSize(context);
    context.picture = readCanvas(context);
  }
  shoot({ time: now, isAnimating: frameRequests.size + timers.size > 0, ...which });
}

async function run() {
  isExamined = true;
  await settle();
  for (const since = native.now(); contextCount === 0 && !hasTrouble && frameRequests.size + timers.size === 0; ) {
    if (native.now() - since > CONTEXT_WAIT) break;
    await sleep(20);
    await settle();
  }
  await tick(0);
  let time = 0;
  for (let index = 0; index < SETTINGS.count && !hasStopped; index++) {
    const next = SETTINGS.start + index * SETTINGS.interval;
    if (next > time) await advance(time, (time = next));
    picture({ isLast: index === SETTINGS.count - 1 });
  }
  if (!hasDrawn && SETTINGS.count === 1) {
    const progress = () => [contextCount > 0, hasPainted, hasDrawn, hasTrouble].join();
    const before = progress();
    isExamined = true;
    for (const end = time + OVERTIME; !hasDrawn && time < end && frameRequests.size + timers.size > 0; ) {
      await tick((time += FRAME));
    }
    if (progress() !== before) picture({ isLast: true, isLate: true });
  }
  note("end");
  await send();
}

void run();
