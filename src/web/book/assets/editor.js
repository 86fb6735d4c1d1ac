// The shader editor: a text area, over a coloured copy of its text.
"use strict";

/** This visit's edits, which last even where the browser forbids storage. @type {Map<string, string>} */
const edits = new Map();

/** @param {Source} source */
const keyOf = (source) => `shader:${source.name}:${source.file}`;

/** The reader's own text for a shader, or else the course's. @param {Source} source */
function textOf(source) {
  return edits.get(keyOf(source)) ?? kept(keyOf(source)) ?? source.text;
}

/** @param {Source} source @param {string} text */
function setText(source, text) {
  edits.set(keyOf(source), text);
  kept(keyOf(source), text === source.text ? null : text);
}

class Editor {
  /** @param {() => void} onEdit */
  constructor(onEdit) {
    const template = one(document, "#editor", HTMLTemplateElement);
    this.element = one(document.importNode(template.content, true), ".editor", HTMLElement);
    this.area = one(this.element, "textarea", HTMLTextAreaElement);
    /** @type {Source | undefined} None while the JavaScript is shown. */
    this.source = undefined;
    this.area.addEventListener("input", () => {
      if (this.source) setText(this.source, this.area.value);
      this.colour();
      onEdit();
    });
  }

  /** Gives a tab to each of the scene's shaders, and one to its calls. @param {Scene} scene */
  show(scene) {
    const calls = String(scene.start).split("\n").slice(1, -2).join("\n");
    const sources = [...scene.sources].reverse();
    const tabs = [...sources, undefined].map((source) => {
      const tab = document.createElement("button");
      tab.textContent = source?.name.replace("Source", "").replace(/[A-Z]/g, " $&").toLowerCase() ?? "JavaScript";
      tab.addEventListener("click", () => {
        tabs.forEach((other) => (other.ariaPressed = String(other === tab)));
        this.source = source;
        this.area.value = source ? textOf(source) : calls;
        this.area.readOnly = !source;
        one(this.element, ".translated", HTMLElement).hidden = !source || !scene.isTranslated;
        this.colour();
      });
      return tab;
    });
    one(this.element, ".tabs", HTMLElement).replaceChildren(...tabs);
    tabs[Math.max(0, sources.findIndex((source) => source.name === this.source?.name))].click();
  }

  colour() {
    const words = new Map(Object.entries(this.source ? VOCABULARY.glsl : VOCABULARY.javascript));
    const patterns = /(?<comment>\/\/.*|\/\*.*?\*\/|^\s*\/?\*[ */].*)|(?<directive>#\s*\w+)|(?<string>".*?")|(?<constant>\.?\b\d[\w.]*|\b[A-Z][A-Z\d_]+\b)|(?<function>\w+(?=\())|\w+|./g;
    const lines = this.area.value.split("\n").flatMap((text) => {
      const line = document.createElement("span");
      for (const { 0: token, groups } of text.matchAll(patterns)) {
        const className = words.get(token) ?? Object.keys(groups ?? {}).find((name) => groups?.[name]);
        line.append(className ? Object.assign(document.createElement("i"), { className, textContent: token }) : token);
      }
      return [line, "\n"];
    });
    one(this.element, "pre", HTMLElement).replaceChildren(...lines);
  }
}
