// What every page of the book needs: storage, the reader's choice of WebGL, and the place in the contents.
"use strict";

/**
 * The first element that matches, which the page is known to have.
 * @template {Element} T
 * @param {ParentNode} parent
 * @param {string} selector
 * @param {new () => T} type
 */
function one(parent, selector, type) {
  const element = parent.querySelector(selector);
  if (element instanceof type) return element;
  throw new Error(`The page has no ${selector}.`);
}

/** What the browser refused to store, which then lasts as long as the page. @type {Map<string, string | null>} */
const unstored = new Map();

/** Always read afresh, since another tab may have changed it. @param {string} key */
function kept(key) {
  try {
    return unstored.has(key) ? (unstored.get(key) ?? null) : localStorage.getItem(`glessons:${key}`);
  } catch {
    return null;
  }
}

/** Null forgets it. @param {string} key @param {string | null} value */
function keep(key, value) {
  try {
    if (value === null) localStorage.removeItem(`glessons:${key}`);
    else localStorage.setItem(`glessons:${key}`, value);
    unstored.delete(key);
  } catch {
    unstored.set(key, value);
  }
}

/** Calls `listener` whenever another tab, or a page visited before Back, may have changed what is kept. @param {() => void} listener */
function onKeptElsewhere(listener) {
  addEventListener("storage", listener);
  addEventListener("pageshow", listener);
}

const chosenApi = () => (kept("api") === "gles3" ? "gles3" : "webgl1");

/** What the link that led here had to say. It is taken off the address, so that it is heeded only once. */
const arrival = new URLSearchParams(location.search);
if (location.search) history.replaceState(history.state, "", location.pathname + location.hash);
if (arrival.has("api")) keep("api", arrival.get("api"));
if (arrival.has("calls")) keep("calls", arrival.get("calls"));

// This runs before the page is shown, so the other version's code never flashes by.
document.documentElement.dataset.api = chosenApi();
document.documentElement.dataset.calls = kept("calls") ?? "rust";

// Each listing of calls has a button that turns them all into JavaScript, or back. That listing stays where it is.
addEventListener("click", ({ target }) => {
  if (!(target instanceof HTMLButtonElement && target.matches(".calls"))) return;
  const top = () => target.closest(".forms")?.getBoundingClientRect().top ?? 0;
  const before = top();
  keep("calls", target.value);
  document.documentElement.dataset.calls = target.value;
  scrollBy({ top: top() - before, behavior: "instant" });
});

addEventListener("DOMContentLoaded", () => {
  const choice = one(document, ".switch", HTMLElement);
  const showChoice = () => {
    const api = chosenApi();
    one(choice, `[value=${api}]`, HTMLInputElement).checked = true;
    if (document.documentElement.dataset.api === api) return;
    const place = readingPlace();
    document.documentElement.dataset.api = api;
    dispatchEvent(new Event("apichange"));
    returnTo(place);
  };
  showChoice();
  onKeptElsewhere(showChoice);
  choice.addEventListener("change", () => {
    keep("api", one(choice, ":checked", HTMLInputElement).value);
    showChoice();
  });

  // Firefox gives each file a storage of its own, so links carry the choice too.
  /** @param {Event} event */
  const carry = ({ target }) => {
    const link = target instanceof Element ? target.closest("a") : null;
    if (!link || link.protocol !== location.protocol || link.host !== location.host || link.pathname === location.pathname) return;
    const query = new URLSearchParams(location.protocol === "file:" ? { api: chosenApi() } : {});
    const calls = kept("calls");
    if (location.protocol === "file:" && calls) query.set("calls", calls);
    if (link.matches(".language")) query.set("at", readingPlace().toFixed(4));
    link.search = String(query);
  };
  for (const type of ["click", "auxclick", "contextmenu"]) addEventListener(type, carry, true);

  const contents = one(document, "#contents", HTMLElement);
  const showPlace = () => {
    const current = contents.querySelector("[aria-current]");
    if (current instanceof HTMLElement) contents.scrollTop = current.offsetTop - innerHeight / 3;
  };
  showPlace();
  contents.addEventListener("toggle", showPlace);
  contents.addEventListener("click", (event) => event.target instanceof HTMLAnchorElement && contents.hidePopover());
});
