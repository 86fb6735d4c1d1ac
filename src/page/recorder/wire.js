// Writes the records that `wire.rs` reads, and posts them in order.

/** @type {Loose} */
const world = window;
/** The browser's own, which the page or our clock may replace. */
const native = {
  fetch: fetch.bind(window),
  setTimeout: setTimeout.bind(window),
  requestAnimationFrame: requestAnimationFrame.bind(window),
  cancelAnimationFrame: cancelAnimationFrame.bind(window),
  now: performance.now.bind(performance),
  stringify: JSON.stringify,
};

const RECORD = { note: 0, call: 1, picture: 2, verdict: 3 };
const VALUE = {
  undefined: 0, null: 1, false: 2, true: 3, whole: 4, number: 5, string: 6, array: 7,
  view: 8, blankView: 9, handle: 10, foreign: 11, image: 12, other: 13,
};
/** A batch is closed at the end of the record that takes it past this many bytes. */
const BATCH = 1 << 20;

const encoder = new TextEncoder();
let bytes = new Uint8Array(1 << 16);
let floats = new DataView(bytes.buffer);
let written = 0;

/** @param {number} more */
function reserve(more) {
  if (written + more <= bytes.length) return;
  const larger = new Uint8Array(Math.max(2 * bytes.length, written + more + 64));
  larger.set(bytes.subarray(0, written));
  bytes = larger;
  floats = new DataView(bytes.buffer);
}

/** Seven bits a byte, the lowest first. @param {number} whole below 2 ** 32 */
function writeWhole(whole) {
  reserve(5);
  for (; whole > 127; whole >>>= 7) bytes[written++] = whole | 128;
  bytes[written++] = whole;
}

/** @param {number} number */
function writeNumber(number) {
  const isWhole = Object.is(number >>> 0, number);
  writeWhole(isWhole ? VALUE.whole : VALUE.number);
  if (isWhole) return writeWhole(number);
  reserve(8);
  floats.setFloat64(written, number, true);
  written += 8;
}

/** @param {Uint8Array} data */
function writeBytes(data) {
  if (data.length > SETTINGS.backlog) return void (isFull = true);
  writeWhole(data.length);
  reserve(data.length);
  bytes.set(data, written);
  written += data.length;
}

/** @param {string} text */
function writeText(text) {
  writeBytes(encoder.encode(text));
}

/** Anything rare goes as JSON. @param {string} kind @param {object} [fields] */
function note(kind, fields) {
  if (hasStopped) return;
  writeWhole(RECORD.note);
  writeText(native.stringify({ kind, ...fields }));
  endRecord();
}

/** @type {Uint8Array<ArrayBuffer>[]} */
const batches = [];
let waitingBytes = 0;
let recordStart = 0;
let isFull = false;
/** The page goes on, but nothing more is recorded. */
let hasStopped = false;
/** The server no longer answers. */
let hasGone = false;

function endRecord() {
  if (isFull || waitingBytes + written > SETTINGS.backlog) {
    written = recordStart;
    writeWhole(RECORD.note);
    writeText(native.stringify({ kind: "overflow" }));
    hasStopped = true;
  }
  recordStart = written;
  if (written > BATCH || hasStopped) void send();
}

const stream = crypto.getRandomValues(new Uint32Array(1))[0];
/** @type {Promise<Loose> | null} */
let posting = null;
/** What the mode does with each of the server's replies. @type {(reply: Loose) => void} */
let onReply = () => {};
/** What must reach the server before the batches that are waiting. @type {Promise<Uint8Array<ArrayBuffer>>[]} */
const forerunners = [];

/** Posts all that has been written. Gives the last reply, or null when the server has gone. */
function send() {
  if (written > 0 || batches.length === 0) batches.push(bytes.slice(0, written));
  waitingBytes += written;
  written = recordStart = 0;
  if (bytes.length > 4 * BATCH) floats = new DataView((bytes = new Uint8Array(BATCH)).buffer);
  return (posting ??= postAll());
}

async function postAll() {
  let reply = null;
  try {
    for (let batch; (batch = batches.shift()); ) {
      const size = batch.length;
      const parts = [batch];
      if (forerunners.length > 0) parts.unshift(...(await Promise.all(forerunners.splice(0))));
      // A browser passes a large blob on far faster than a large array.
      const body = parts.length > 1 || size > BATCH ? new Blob(parts) : batch;
      const response = await native.fetch(`${SETTINGS.address}&stream=${stream}`, { method: "POST", body });
      reply = await readJson.call(response);
      waitingBytes -= size;
      onReply(reply);
    }
  } catch {
    hasStopped = hasGone = true;
    batches.length = waitingBytes = 0;
    onReply((reply = null));
  }
  posting = null;
  return reply;
}

const { json: readJson, text: readText } = Response.prototype;

/** A note as a batch of its own. @param {object} fields */
function recordOf(fields) {
  const start = written;
  writeWhole(RECORD.note);
  writeText(native.stringify(fields));
  const record = bytes.slice(start, written);
  written = start;
  return record;
}

/**
 * Puts `wrap(original)` in the place of a method, where the browser has it.
 * @param {Loose} owner @param {string} name @param {(original: Function) => (this: Loose, ...args: Loose[]) => Loose} wrap
 */
function patch(owner, name, wrap) {
  const original = owner?.[name];
  if (typeof original !== "function") return;
  owner[name] = Object.defineProperties(wrap(original), { name: { value: name }, length: { value: original.length } });
}

/** @param {object} prototype @param {string} name of one of its properties @param {(owner: Loose, value: Loose) => void} then */
function afterSetting(prototype, name, then) {
  const property = /** @type {Loose} */ (Object.getOwnPropertyDescriptor(prototype, name));
  Object.defineProperty(prototype, name, {
    ...property,
    set(value) {
      property.set.call(this, value);
      then(this, value);
    },
  });
}

/** @param {number} milliseconds of real time */
function sleep(milliseconds) {
  return new Promise((resolve) => native.setTimeout(resolve, milliseconds));
}
