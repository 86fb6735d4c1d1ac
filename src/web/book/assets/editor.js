// The shader editor: a text area, over a coloured copy of its text.
"use strict";

class Editor {
  /** @param {() => void} onEdit */
  constructor(onEdit) {
    const template = one(document, "#editor", HTMLTemplateElement);
    this.element = one(document.importNode(template.content, true), ".editor", HTMLElement);
    this.area = one(this.element, "textarea", HTMLTextAreaElement);
    this.onEdit = onEdit;
    /** @type {Scene | undefined} */
    this.scene = undefined;
    /** @type {Source | undefined} None while the JavaScript is shown. */
    this.source = undefined;
    /** @type {Map<Source | undefined, HTMLElement>} */
    this.tabs = new Map();

    this.area.addEventListener("input", (event) => {
      if (!this.source) return;
      const isTyped = event instanceof InputEvent && /^(insert(Composition)?Text|deleteContent)/.test(event.inputType);
      Versions.of(this.source).add({ text: this.area.value, caret: this.area.selectionEnd }, isTyped);
      this.save();
    });
    this.area.addEventListener("beforeinput", (event) => {
      if (!this.source) return;
      Versions.of(this.source).present.caret = this.area.selectionEnd;
      if (event.inputType.startsWith("history")) this.undo(event.inputType === "historyUndo");
      else if (event.inputType === "insertLineBreak") this.breakLine();
      else return;
      event.preventDefault();
    });
    // The browser sends no "historyUndo" when it has no history of its own.
    this.area.addEventListener("keydown", (event) => {
      const key = event.key.toLowerCase();
      if (!(event.ctrlKey || event.metaKey) || event.altKey || !["z", "y"].includes(key)) return;
      this.undo(key === "z" && !event.shiftKey);
      event.preventDefault();
    });
  }

  save() {
    if (this.source) setText(this.source, this.area.value);
    this.colour();
    this.onEdit();
  }

  /** @param {boolean} isBack */
  undo(isBack) {
    if (!this.source) return;
    const { text, caret } = Versions.of(this.source).step(isBack);
    this.area.value = text;
    this.area.setSelectionRange(caret, caret);
    this.save();
  }

  /** The new line is indented like the old one, and further after a brace. */
  breakLine() {
    const { value, selectionStart, selectionEnd } = this.area;
    const line = value.slice(0, selectionStart).split("\n").at(-1) ?? "";
    const indent = line.replace(/\S.*/, "") + (line.trimEnd().endsWith("{") ? "    " : "");
    this.area.setRangeText(`\n${indent}`, selectionStart, selectionEnd, "end");
    this.area.dispatchEvent(new Event("input"));
    const sheet = one(this.element, ".sheet", HTMLElement);
    sheet.querySelectorAll("pre > span")[value.slice(0, selectionStart).split("\n").length].scrollIntoView({ block: "nearest" });
    sheet.scrollLeft = 0;
  }

  /** Gives a tab to each of the scene's shaders, and one to its calls. @param {Scene} scene */
  show(scene) {
    if (scene === this.scene) return this.open(this.source);
    this.scene = scene;
    const sources = [...scene.sources].reverse();
    this.tabs = new Map(
      [...sources, undefined].map((source) => {
        const tab = Object.assign(document.createElement("button"), { textContent: source?.label ?? "JavaScript" });
        tab.addEventListener("click", () => this.open(source));
        return [source, tab];
      }),
    );
    one(this.element, ".tabs", HTMLElement).replaceChildren(...this.tabs.values());
    this.open(sources.find((source) => source.name === this.source?.name) ?? sources[0]);
  }

  /** @param {Source | undefined} source */
  open(source) {
    this.source = source;
    this.tabs.forEach((tab, own) => (tab.ariaPressed = String(own === source)));
    const { text, caret } = source ? Versions.of(source).present : { text: this.calls(), caret: 0 };
    if (this.area.value !== text) {
      this.area.value = text;
      this.area.setSelectionRange(caret, caret);
    }
    this.area.readOnly = !source;
    one(this.element, ".translated", HTMLElement).hidden = !source || !this.scene?.isTranslated;
    this.colour();
  }

  calls() {
    return String(this.scene?.start).split("\n").slice(1, -2).join("\n");
  }

  /** Marks the tab of the shader that does not compile. @param {Source | undefined} faulty */
  blame(faulty) {
    this.tabs.forEach((tab, source) => tab.classList.toggle("faulty", Boolean(source) && source === faulty));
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
    one(this.element, ".unsaved", HTMLElement).hidden = !hasUnstoredEdits();
  }
}
