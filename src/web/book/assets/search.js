// Search. It matches parts of words, so that Chinese, which has no spaces, is found too.
"use strict";

{
  const MOST_RESULTS = 30;
  const dialog = one(document, "#search", HTMLDialogElement);
  const input = one(dialog, "input", HTMLInputElement);
  const list = one(dialog, "ul", HTMLElement);
  const index = document.createElement("script");

  /** @param {string} tag @param {(string | Node)[]} children */
  const element = (tag, ...children) => {
    const made = document.createElement(tag);
    made.append(...children);
    return made;
  };

  /** 0 when a term is missing. Titles count for more than text, and so does the whole phrase. @param {Passage} passage @param {string[]} terms */
  const score = ({ page, heading, text }, terms) => {
    /** @param {string} words @param {string} term */
    const count = (words, term) => words.toLowerCase().split(term).length - 1;
    const each = terms.map((term) => 10 * count(heading || page, term) + count(page, term) + Math.min(5, count(text, term)));
    return each.reduce((product, factor) => product * factor, 1 + 4 * Math.sign(count(text, terms.join(" "))));
  };

  /** @param {Passage} passage @param {string[]} terms */
  const result = ({ address, page, heading, text }, terms) => {
    const term = text.toLowerCase().includes(terms.join(" ")) ? terms.join(" ") : terms[0];
    const at = text.toLowerCase().indexOf(term);
    const [start, end] = at < 0 ? [0, 0] : [at, at + term.length];
    const before = (start > 40 ? "…" : "") + text.slice(Math.max(0, start - 40), start);
    const excerpt = element("span", before, element("mark", text.slice(start, end)), text.slice(end, end + 140), text.length > end + 140 ? "…" : "");
    const link = element("a", element("small", heading && page), element("b", heading || page), excerpt);
    link.setAttribute("href", dialog.dataset.base + address);
    link.addEventListener("click", () => dialog.close());
    return element("li", link);
  };

  const search = () => {
    if (typeof PASSAGES === "undefined") return;
    const terms = input.value.toLowerCase().split(/\s+/).filter(Boolean);
    const scored = PASSAGES.map((passage) => ({ passage, score: terms.length && score(passage, terms) }));
    const best = scored.filter((found) => found.score > 0).sort((a, b) => b.score - a.score);
    list.replaceChildren(...best.slice(0, MOST_RESULTS).map((found) => result(found.passage, terms)));
    one(dialog, "p", HTMLElement).hidden = best.length > 0 || terms.length === 0;
  };

  const open = () => {
    // The index is large, so it is loaded when it is first wanted.
    if (!index.src) document.head.append(Object.assign(index, { src: dialog.dataset.index, onload: search }));
    dialog.showModal();
    input.select();
  };

  input.addEventListener("input", search);
  one(document, "#find", HTMLElement).addEventListener("click", open);
  addEventListener("keydown", (event) => {
    if (event.key !== "/" || dialog.open || event.target instanceof HTMLTextAreaElement) return;
    event.preventDefault();
    open();
  });
  dialog.addEventListener("keydown", (event) => {
    const stops = [input, ...list.querySelectorAll("a")];
    const here = stops.findIndex((stop) => stop === document.activeElement);
    if (event.isComposing) return;
    else if (event.key === "Enter" && here === 0) stops[1]?.click();
    else if (event.key === "ArrowDown") stops[here + 1]?.focus();
    else if (event.key === "ArrowUp") stops[here - 1]?.focus();
    else return;
    event.preventDefault();
  });
}
