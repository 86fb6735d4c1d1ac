// The reader's edits. The browser's storage is their only home, so every tab sees the same ones.
"use strict";

/** Format 1: the whole text, under this key. @param {Source} source */
const keyOf = (source) => `shader:${source.name}:${source.file}`;

/** The reader's own text for a shader, or else the course's. @param {Source} source */
const textOf = (source) => kept(keyOf(source)) ?? source.text;

/** @param {Source} source */
const isEdited = (source) => textOf(source) !== source.text;

/** The text that "Undo my edits" put aside, if any. @param {Source} source */
const undoneOf = (source) => kept(`undone:${keyOf(source)}`);

/** @param {Source} source @param {string} text */
function setText(source, text) {
  keep(keyOf(source), text === source.text ? null : text);
}

/** Puts the shader's edits aside, and gives it this text instead. @param {Source} source @param {string} text */
function exchange(source, text) {
  keep(`undone:${keyOf(source)}`, isEdited(source) ? textOf(source) : null);
  setText(source, text);
}

const hasUnstoredEdits = () => [...unstored].some(([key, text]) => key.startsWith("shader:") && text !== null);

addEventListener("beforeunload", (event) => hasUnstoredEdits() && event.preventDefault());

/** @typedef {{ text: string, caret: number }} Version */

/** One shader's versions during this visit. A text area's own undo is lost whenever it is given another text. */
class Versions {
  static PAUSE_MILLISECONDS = 600;
  /** @type {Map<string, Versions>} */
  static byKey = new Map();

  /** They end with the shader's present text, wherever that came from. @param {Source} source */
  static of(source) {
    const versions = Versions.byKey.get(keyOf(source)) ?? new Versions(textOf(source));
    Versions.byKey.set(keyOf(source), versions);
    if (versions.present.text !== textOf(source)) versions.add({ text: textOf(source), caret: versions.present.caret }, false);
    return versions;
  }

  /** @param {string} text */
  constructor(text) {
    /** @type {Version[]} */
    this.past = [];
    /** @type {Version[]} */
    this.future = [];
    this.present = { text, caret: 0 };
    this.typedAt = -Infinity;
  }

  /** Letters typed without a pause make one version. @param {Version} version @param {boolean} isTyped */
  add(version, isTyped) {
    if (!isTyped || performance.now() - this.typedAt > Versions.PAUSE_MILLISECONDS) this.past.push(this.present);
    this.present = version;
    this.future = [];
    this.typedAt = isTyped ? performance.now() : -Infinity;
  }

  /** @param {boolean} isBack */
  step(isBack) {
    const [from, to] = isBack ? [this.past, this.future] : [this.future, this.past];
    const next = from.pop();
    if (next) to.push(this.present);
    this.present = next ?? this.present;
    this.typedAt = -Infinity;
    return this.present;
  }
}
