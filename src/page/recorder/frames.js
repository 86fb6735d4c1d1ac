// With the browser's own clock: finds the moment after the page's last callback, just before it is shown.

/** The page's requests for a frame that have yet to run. @type {Set<number>} */
const awaited = new Set();
let ending = 0;
/** What the mode does at that moment. */
let onFrameEnd = endFrame;

/** Callbacks run in the order in which they were asked for, so ours is asked for again after each of the page's. */
function askForFrameEnd() {
  native.cancelAnimationFrame(ending);
  ending = native.requestAnimationFrame(() => onFrameEnd());
}

hooks.onActivity = askForFrameEnd;

/** Whether the page's frames must wait for the replay to catch up. */
let mustWait = () => false;
/** @type {Map<number, FrameRequestCallback>} */
const held = new Map();

/** @param {FrameRequestCallback} callback @param {number} [heldId] the number that the page knows it by */
function askForFrame(callback, heldId) {
  const request = native.requestAnimationFrame((time) => {
    // The request for this frame's end is behind us in the queue, and must stay there.
    ending = 0;
    if (!awaited.has(id)) return;
    if (mustWait()) return void held.set(id, callback);
    awaited.delete(id);
    active.forEach(endSetUp);
    callback(time);
  });
  const id = heldId ?? request;
  askForFrameEnd();
  return id;
}

function releaseFrames() {
  held.forEach((callback, id) => askForFrame(callback, id));
  held.clear();
}

for (const name of ["requestAnimationFrame", "webkitRequestAnimationFrame"]) {
  patch(window, name, () => function (callback) {
    if (typeof callback !== "function") return native.requestAnimationFrame(callback);
    const id = askForFrame(callback);
    awaited.add(id);
    return id;
  });
}

for (const name of ["cancelAnimationFrame", "webkitCancelAnimationFrame"]) {
  patch(window, name, () => (id) => void awaited.delete(id));
}
