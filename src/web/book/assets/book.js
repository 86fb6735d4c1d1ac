// What every page of the book needs: the reader's choice of WebGL, and the place in the contents.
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

/**
 * What was kept under `key`, after replacing it with `value` if one is given. Null forgets it.
 * @param {string} key
 * @param {string | null} [value]
 */
function kept(key, value) {
  try {
    if (value === null) localStorage.removeItem(`glessons:${key}`);
    else if (value !== undefined) localStorage.setItem(`glessons:${key}`, value);
    return localStorage.getItem(`glessons:${key}`);
  } catch {
    return value ?? null; // The browser forbids storage.
  }
}

// This runs before the page is shown, so the other version's code never flashes by.
document.documentElement.dataset.api = kept("api") === "gles3" ? "gles3" : "webgl1";

addEventListener("DOMContentLoaded", () => {
  const choice = one(document, ".switch", HTMLElement);
  one(choice, `[value=${document.documentElement.dataset.api}]`, HTMLInputElement).checked = true;
  choice.addEventListener("change", () => {
    const api = one(choice, ":checked", HTMLInputElement).value;
    kept("api", api);
    document.documentElement.dataset.api = api;
    dispatchEvent(new Event("apichange"));
  });

  const contents = one(document, "#contents", HTMLElement);
  const showPlace = () => {
    const current = contents.querySelector("[aria-current]");
    if (current instanceof HTMLElement) contents.scrollTop = current.offsetTop - innerHeight / 3;
  };
  showPlace();
  contents.addEventListener("toggle", showPlace);
  contents.addEventListener("click", (event) => event.target instanceof HTMLAnchorElement && contents.hidePopover());
});
