// Files from the script's folder. Each arrives in a task of its own, before any timer or frame.

/** @type {(() => Iterable<Task>)[]} */
const arrivals = [];

/** @returns {Generator<Task>} */
function* arrived() {
  for (let next; (next = arrivals.shift()); ) yield* next();
}

/** The same tasks, each followed by what it loads. @param {Iterable<Task>} tasks */
function* withArrivals(tasks) {
  for (const task of tasks) {
    yield task;
    yield* arrived();
  }
}

class HTMLImageElement extends Target {
  width = 0;
  height = 0;
  naturalWidth = 0;
  naturalHeight = 0;
  complete = true;
  #address = "";
  #pixels = new ArrayBuffer(0);

  /** @param {HTMLImageElement} image */
  static pixelsOf = (image) => image.#pixels;

  get src() { return this.#address; }
  set src(address) {
    const asked = (this.#address = String(address));
    const image = host.image(asked);
    this.complete = false;
    arrivals.push(() => {
      if (asked !== this.#address) return [];
      this.complete = true;
      this.#pixels = image?.pixels ?? new ArrayBuffer(0);
      this.width = this.naturalWidth = image?.width ?? 0;
      this.height = this.naturalHeight = image?.height ?? 0;
      return dispatch([this], image ? "load" : "error");
    });
  }

  decode() {
    return new Promise((resolve, reject) => {
      arrivals.push(() => [() => (this.naturalWidth > 0 ? resolve(undefined) : reject(new Error("The image cannot be decoded.")))]);
    });
  }
}

/** @param {string} address */
function respond(address) {
  const bytes = host.bytes(address);
  const text = () => (bytes && host.text(address)) ?? "";
  return { bytes: bytes ?? new ArrayBuffer(0), text, status: bytes ? 200 : 404, statusText: bytes ? "OK" : "Not Found" };
}

world.Image = world.HTMLImageElement = HTMLImageElement;

world.fetch = (/** @type {Loose} */ address) => {
  const { bytes, text, status, statusText } = respond(String(address));
  const response = guarded("response", {
    ok: status === 200,
    status,
    statusText,
    url: String(address),
    text: async () => text(),
    json: async () => JSON.parse(text()),
    arrayBuffer: async () => bytes,
  });
  return new Promise((resolve) => arrivals.push(() => [() => resolve(response)]));
};

world.XMLHttpRequest = class extends Target {
  readyState = 0;
  status = 0;
  responseType = "";
  #address = "";
  #waits = false;

  /** @param {string} _ @param {Loose} address */
  open(_, address, isAsynchronous = true) {
    [this.#address, this.#waits, this.readyState] = [String(address), !isAsynchronous, 1];
  }

  overrideMimeType() {}
  setRequestHeader() {}

  send() {
    const { bytes, text, status, statusText } = respond(this.#address);
    const finish = () => {
      const responseText = this.responseType === "arraybuffer" ? "" : text();
      const json = () => (status === 200 ? JSON.parse(responseText) : null);
      const response = this.responseType === "arraybuffer" ? bytes : this.responseType === "json" ? json() : responseText;
      Object.assign(this, { readyState: 4, status, statusText, responseText, response });
    };
    const tasks = () => [finish, ...dispatch([this], "readystatechange"), ...dispatch([this], "load")];
    if (this.#waits) tasks().forEach((task) => task());
    else arrivals.push(tasks);
  }
};
