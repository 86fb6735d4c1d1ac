// The pictures. A figure borrows a WebGL context while it is in view, and shows a copy of what it drew,
// so a page with any number of them stays under the browser's limit on contexts.
"use strict";

{
  const MOST_CONTEXTS = 6;
  const TYPING_MILLISECONDS = 250;
  const BACKGROUND_MILLISECONDS = 150;
  const controls = one(document, "#controls", HTMLTemplateElement);
  const mayAutoplay = !matchMedia("(prefers-reduced-motion: reduce)").matches;
  /** Those that hold a context, oldest first. @type {Set<Figure>} */
  const running = new Set();

  /** @typedef {{ gl: WebGLRenderingContext, draw(frame: Frame): void }} Live */

  /** @param {WebGLRenderingContext | null | undefined} gl */
  const giveBack = (gl) => gl?.isContextLost() === false && gl.getExtension("WEBGL_lose_context")?.loseContext();

  /** Whether a draw hands the time to a uniform that a shader reads. @param {Live} live @param {Frame} frame */
  const readsTime = ({ gl, draw }, frame) => {
    const time = 1234.5;
    let isRead = false;
    gl.uniform1f = (location, value) => {
      isRead ||= location !== null && value === time;
      Object.getPrototypeOf(gl).uniform1f.call(gl, location, value);
    };
    draw({ ...frame, time });
    Reflect.deleteProperty(gl, "uniform1f");
    return isRead;
  };

  class Figure {
    /** @param {HTMLElement} element */
    constructor(element) {
      const { time, x, y } = element.dataset;
      this.element = element;
      this.canvas = one(element, "canvas", HTMLCanvasElement);
      this.canvas.ariaLabel = one(element, "figcaption div", HTMLElement).textContent;
      this.log = one(element, ".log", HTMLElement);
      /** @type {Frame} */
      this.frame = { time: Number(time ?? 0), delta: 1 / 60, index: 0, started: Date.now() / 1000, mouse: { x: Number(x), y: Number(y) }, pressedAt: null, keys: [] };
      /** @type {Live | undefined} */
      this.live = undefined;
      /** @type {Editor | undefined} */
      this.editor = undefined;
      /** @type {Source | undefined} The shader that does not compile. */
      this.faulty = undefined;
      /** What it shows, or is about to. */
      this.scene = this.chosenScene();
      this.texts = this.scene.sources.map(textOf);
      this.isAnimated = this.movesAsWritten();
      this.isVisible = false;
      this.isStale = true;
      /** It moves only while it is animated too. */
      this.isPlaying = mayAutoplay && !time && !element.querySelector("img");
      this.request = 0;
      this.timer = 0;

      one(element, ".stage", HTMLElement).after(document.importNode(controls.content, true));
      this.slider = one(element, ".time", HTMLInputElement);
      this.slider.addEventListener("input", () => this.seek(this.slider.valueAsNumber, false));
      /** @param {string} selector @param {() => void} act */
      const onClick = (selector, act) => one(element, selector, HTMLElement).addEventListener("click", act);
      onClick(".play", () => this.seek(this.frame.time, !this.isPlaying));
      onClick(".edit", () => this.showEditor(!element.matches(".editing")));
      onClick(".retry", () => this.refresh());
      onClick(".reset", () => {
        this.scene.sources.forEach((source) => exchange(source, source.text));
        updateAll();
      });
      onClick(".restore", () => {
        this.scene.sources.filter(undoneOf).forEach((source) => exchange(source, undoneOf(source) ?? ""));
        updateAll();
      });
      element.closest("details")?.addEventListener("toggle", () => this.showEditor(true));
      this.canvas.addEventListener("contextrestored", () => this.refresh());
      if (this.scene.isSteered) this.listen();
      this.showState();
    }

    /** Hands the pointer, and while it has the focus the keys, to the scene. */
    listen() {
      const { canvas, frame } = this;
      Object.assign(canvas, { tabIndex: 0 }).style.touchAction = "pan-y";
      const redraw = () => this.element.matches(".playing, .lost") || this.seek(frame.time, this.isPlaying);
      /** @param {PointerEvent} event */
      const point = (event) => {
        const box = canvas.getBoundingClientRect();
        const scale = canvas.width / box.width;
        if (event.type === "pointerdown") canvas.setPointerCapture(event.pointerId);
        frame.mouse = { x: (event.clientX - box.left) * scale, y: (box.bottom - event.clientY) * scale };
        frame.pressedAt = event.buttons ? (frame.pressedAt ?? frame.mouse) : null;
        redraw();
      };
      /** @param {KeyboardEvent} event */
      const press = (event) => {
        const name = event.code.replace(/^(Key|Digit)/, "");
        frame.keys = [...frame.keys.filter((held) => held !== name), ...(event.type === "keydown" ? [name] : [])];
        redraw();
      };
      for (const type of /** @type {const} */ (["pointermove", "pointerdown", "pointerup", "pointercancel"])) canvas.addEventListener(type, point);
      for (const type of /** @type {const} */ (["keydown", "keyup"])) canvas.addEventListener(type, press);
      canvas.addEventListener("blur", () => (frame.keys = []));
    }

    chosenScene() {
      return SCENES[Number(this.element.dataset[document.documentElement.dataset.api ?? ""])];
    }

    /** Of shaders that do not build, that cannot be told until they are mended. */
    movesAsWritten() {
      return this.scene.isAnimated && !this.element.matches(".unbuilt");
    }

    /** Catches up with the switch and with the edits. */
    update() {
      const scene = this.chosenScene();
      const texts = scene.sources.map(textOf);
      if (scene !== this.scene) {
        // The last good picture may stay behind an error, but not the other version's.
        this.canvas.getContext("2d")?.reset();
        this.element.classList.remove("drawn");
      }
      if (scene !== this.scene || texts.some((text, index) => text !== this.texts[index])) {
        Object.assign(this, { scene, texts });
        if (!scene.sources.some(isEdited)) this.isAnimated = this.movesAsWritten();
        this.release();
        this.refresh();
      }
      this.editor?.show(scene);
      this.showState();
    }

    showState() {
      const { sources } = this.scene;
      const states = { playing: this.isPlaying && this.isAnimated, animated: this.isAnimated, edited: sources.some(isEdited), undone: sources.some(undoneOf) };
      Object.entries(states).forEach(([name, isOn]) => this.element.classList.toggle(name, isOn));
      if (states.edited) this.removeStill();
      this.editor?.blame(this.faulty);
      this.showTime();
    }

    showTime() {
      this.slider.valueAsNumber = this.frame.time % (Number(this.slider.max) + 0.01);
      one(this.element, "output", HTMLElement).textContent = `${this.frame.time.toFixed(1)} s`;
    }

    removeStill() {
      this.element.querySelector("img")?.remove();
    }

    /** @param {number} time @param {boolean} isPlaying */
    seek(time, isPlaying) {
      this.removeStill();
      this.frame.time = time;
      this.isPlaying = isPlaying;
      this.refresh();
    }

    /** @param {boolean} isOpen */
    showEditor(isOpen) {
      this.element.classList.toggle("editing", isOpen);
      one(this.element, ".edit", HTMLElement).ariaExpanded = String(isOpen);
      this.removeStill();
      this.editor ??= new Editor(() => {
        clearTimeout(this.timer);
        this.timer = setTimeout(updateAll, TYPING_MILLISECONDS);
      });
      one(this.element, ".controls", HTMLElement).after(this.editor.element);
      this.update();
    }

    /** Has it drawn again. */
    refresh() {
      this.isStale = true;
      this.showState();
      drawStale();
    }

    async paint() {
      this.isStale = false;
      if (!this.live) await this.start();
      cancelAnimationFrame(this.request);
      this.render(performance.now());
      if (!this.isVisible) this.release();
      this.showState();
    }

    async start() {
      for (const oldest of [...running].slice(0, 1 - MOST_CONTEXTS)) oldest.release();
      const { scene, texts, frame } = this;
      const canvas = Object.assign(document.createElement("canvas"), { width: this.canvas.width, height: this.canvas.height });
      const gl = /** @type {WebGLRenderingContext | null} */ (canvas.getContext(scene.context, { alpha: false, antialias: scene.antialias, stencil: scene.stencil }));
      let where = "";
      this.faulty = undefined;
      try {
        if (!gl) throw new Error(controls.dataset.noContext);
        // A log does not say whose it is, so note what the scene asks about.
        const { getShaderInfoLog, getProgramInfoLog } = gl;
        gl.getShaderInfoLog = (shader) => {
          this.faulty = scene.sources[texts.indexOf(gl.getShaderSource(shader) ?? "")];
          where = this.faulty?.label ?? "";
          return getShaderInfoLog.call(gl, shader);
        };
        gl.getProgramInfoLog = (program) => {
          where = controls.dataset.linking ?? "";
          return getProgramInfoLog.call(gl, program);
        };
        const { resize, draw } = await scene.start(canvas, gl, frame, scene.data, texts);
        if (texts !== this.texts || this.live) return void giveBack(gl);
        resize();
        this.live = { gl, draw };
        running.add(this);
        this.isAnimated = this.movesAsWritten() || (scene.sources.some(isEdited) && readsTime(this.live, frame));
        canvas.addEventListener("webglcontextlost", () => this.live?.gl === gl && this.reportLoss());
        this.report("", "", false);
      } catch (error) {
        if (gl?.isContextLost()) this.reportLoss();
        else this.report(where, String(error instanceof Error ? error.message : error).replaceAll("\0", "").trim(), !gl);
        giveBack(gl);
      }
    }

    /** @param {string} where @param {string} message @param {boolean} mayRetry */
    report(where, message, mayRetry) {
      this.log.replaceChildren(...(where ? [Object.assign(document.createElement("b"), { textContent: `${where}\n` })] : []), ...(message ? [message] : []));
      this.element.classList.toggle("lost", mayRetry);
    }

    /** It waits to be asked before trying again, as the same shader would only lose the next context too. */
    reportLoss() {
      this.release();
      this.report("", controls.dataset.lost ?? "", true);
    }

    /** @param {number} now */
    render(now) {
      if (!this.live) return;
      this.live.draw(this.frame);
      this.canvas.getContext("2d")?.drawImage(this.live.gl.canvas, 0, 0);
      this.element.classList.add("drawn");
      this.showTime();
      if (!this.isPlaying || !this.isAnimated || !this.isVisible) return;
      this.request = requestAnimationFrame((next) => {
        this.frame.delta = Math.min(Math.max(next - now, 0) / 1000, 0.25);
        this.frame.time += this.frame.delta;
        this.frame.index++;
        this.render(next);
      });
    }

    /** Gives its context back. The last picture stays. */
    release() {
      cancelAnimationFrame(this.request);
      giveBack(this.live?.gl);
      this.live = undefined;
      running.delete(this);
    }
  }

  const figures = [...document.querySelectorAll("figure.scene")].map((element) => new Figure(/** @type {HTMLElement} */ (element)));
  const updateAll = () => figures.forEach((figure) => figure.update());
  const stale = () => figures.filter((figure) => figure.isStale && !figure.element.closest("details:not([open])"));
  /** Such a scene cannot be drawn at once when the page is printed. @param {Figure} figure */
  const loadsImages = (figure) => String(figure.scene.start).includes("await ");

  let isDrawing = false;
  let backgroundTimer = 0;

  /**
   * Draws one figure at a time. Those out of view follow at leisure, so that the page is ready to print.
   * @param {Figure} [first]
   */
  const drawStale = async (first) => {
    if (isDrawing) return;
    isDrawing = true;
    clearTimeout(backgroundTimer);
    const urgent = () => stale().find((figure) => figure.isVisible) ?? stale().find(loadsImages);
    try {
      for (let figure = first ?? urgent(); figure; figure = urgent()) await figure.paint();
    } finally {
      isDrawing = false;
    }
    if (stale().length > 0) backgroundTimer = setTimeout(() => drawStale(stale()[0]), BACKGROUND_MILLISECONDS);
  };

  addEventListener("beforeprint", async () => {
    for (const figure of stale().filter((figure) => !loadsImages(figure))) await figure.paint();
  });
  addEventListener("apichange", updateAll);
  onKeptElsewhere(updateAll);

  for (const figure of figures) {
    const watcher = new IntersectionObserver(
      (entries) => {
        figure.isVisible = entries[entries.length - 1].isIntersecting;
        if (!figure.isVisible) figure.release();
        else if (figure.isStale || figure.element.matches(".playing:not(.lost)")) figure.refresh();
      },
      { rootMargin: "150px" },
    );
    watcher.observe(figure.element);
  }
  drawStale();
}
