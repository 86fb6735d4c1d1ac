// What goes wrong outside WebGL, and which files the page uses.

/** @type {Set<string>} */
const noted = new Set();
/** What the mode does when something has gone wrong. */
let onTrouble = () => {};

/** Notes a thing the first time only, and no more than a thousand things. @param {string} key @param {string} kind @param {() => object} fields */
function noteOnce(key, kind, fields) {
  if (noted.has(key) || noted.size >= 1000) return;
  noted.add(key);
  note(kind, fields());
  if (kind === "exception" || kind === "failed") onTrouble();
}

/** @param {unknown} text */
function brief(text) {
  try {
    return String(text).slice(0, 4096);
  } catch {
    return "";
  }
}

/** @param {Loose} thrown @param {string} words @param {{url: string, line: number, column: number} | null} at */
function noteException(thrown, words, at) {
  const message = brief(thrown ?? words);
  const stack = brief(thrown?.stack ?? "").replace(message, "");
  onStack(`${at?.url}:1:1\n${stack}`);
  noteOnce(`thrown ${at?.url}:${at?.line} ${at ? "" : message}`, "exception", () => ({ message, stack, at }));
}

/** @param {string} url @param {string} by a tag's name, or `fetch` @param {string} stack */
function noteFailure(url, by, stack) {
  noteOnce(`failed ${url}`, "failed", () => ({ url: brief(url), by, stack: brief(stack) }));
}

/** @param {Loose} source what was given to a texture */
function noteUpload(source) {
  if (!(source instanceof HTMLImageElement) || !source.currentSrc.startsWith(`${location.origin}/`)) return;
  noteOnce("upload", "upload", () => ({ url: brief(source.currentSrc), site: site() }));
}

/** The browser asks for these by itself, and maybe only after the picture has been taken. @param {string} url */
function isTabIcon(url) {
  const links = [...document.querySelectorAll("link")];
  return url.endsWith("/favicon.ico") || links.some((link) => link.href === url && /icon/i.test(link.rel));
}

/** @param {PerformanceEntryList} entries */
function noteEntries(entries) {
  for (const { name, responseStatus, initiatorType } of /** @type {Loose[]} */ (entries)) {
    if (name.includes("/__glessons/") || (initiatorType === "other" && isTabIcon(name))) continue;
    noteOnce(`file ${name}`, "file", () => ({ url: brief(name), status: responseStatus ?? 0, by: initiatorType }));
  }
}

const resources = new PerformanceObserver((list) => noteEntries(list.getEntries()));
resources.observe({ type: "resource", buffered: true });

function noteResources() {
  noteEntries(resources.takeRecords());
}

/** A module fails with one that it imports, and only the lack of an answer tells which. */
function noteFailedImports() {
  // A plain script from another host hides its status even when it loads.
  const tags = new Set([...document.scripts].map((script) => script.src));
  for (const { name, responseStatus, initiatorType } of /** @type {Loose[]} */ (performance.getEntriesByType("resource"))) {
    if (initiatorType === "script" && responseStatus === 0 && !tags.has(name)) noteFailure(name, "script", "");
  }
}

addEventListener("error", (/** @type {Loose} */ event) => {
  const { target } = event;
  if (event instanceof ErrorEvent) {
    noteException(event.error, event.message, { url: brief(event.filename), line: event.lineno, column: event.colno });
  } else if (target instanceof Element && !stacksOfLoads.has(target)) {
    if (target instanceof HTMLScriptElement && target.type === "module") noteFailedImports();
    noteFailure(world.Object(target).src ?? world.Object(target).href ?? "", target.localName, "");
  }
}, true);
addEventListener("unhandledrejection", (event) => noteException(event.reason, "", null));

const isGuest = new URL(SETTINGS.address).origin !== location.origin;
note("page", { url: location.href, isGuest });
