// The reader's place, counted in headings, listings and figures. Those are the same in both languages and under
// both versions of WebGL, with the editors open or shut, where a count of pixels is not.
"use strict";

/** How far down the page each landmark is, from the page's top to its end. */
function landmarks() {
  const marks = document.querySelectorAll("article > :is(h2, h3, section, details, .forms, .scene, .listing, .diagnosis, .contrast, .table)");
  const bar = one(document, "header", HTMLElement).offsetHeight;
  return [0, ...[...marks].map((mark) => mark.getBoundingClientRect().top + scrollY - bar), document.documentElement.scrollHeight];
}

/** The number of the last landmark that has been passed, plus the share of the way to the next. */
function readingPlace() {
  const tops = landmarks();
  const passed = Math.max(0, tops.findIndex((top) => top > scrollY) - 1);
  return passed + (scrollY - tops[passed]) / (tops[passed + 1] - tops[passed]);
}

/** @param {number} place */
function returnTo(place) {
  const tops = landmarks();
  const passed = Math.floor(place);
  if (passed + 1 < tops.length) scrollTo(0, Math.round(tops[passed] + (place - passed) * (tops[passed + 1] - tops[passed])));
}

{
  const SETTLING_MILLISECONDS = 200;
  const note = () => history.replaceState({ place: readingPlace() }, "");
  const restore = () => typeof history.state?.place === "number" && returnTo(history.state.place);
  let timer = 0;

  history.scrollRestoration = "manual";
  if (arrival.has("at")) history.replaceState({ place: Number(arrival.get("at")) }, "");
  restore();
  // Images may have moved the text by the time that the page has loaded.
  const restored = scrollY;
  addEventListener("load", () => scrollY === restored && restore());
  addEventListener("popstate", () => {
    clearTimeout(timer);
    restore();
  });
  addEventListener("scroll", () => {
    clearTimeout(timer);
    timer = setTimeout(note, SETTLING_MILLISECONDS);
  });
  addEventListener("click", note, true);
  addEventListener("beforeunload", note);
}
