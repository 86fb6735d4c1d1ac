// The pictures. A figure borrows a WebGL context while it is in view, and shows a copy of what it drew,
// so a page with any number of them stays under the browser's limit on contexts.
"use strict";

{
  const MOST_CONTEXTS = 6;
  const TYPING_MILLISECONDS = 250;
  const controls = one(document, "#controls", HTMLTemplateElement);
  const mayAutoplay = !matchMedia("(prefers-reduced-motion: reduce)").matches;
  /** Those that hold a context, oldest first. @type {Set<Figure>} */
  const running = new Set();
  /** Scenes are set up one at a time. */
  let queue = Promise.resolve();

  class Figure {
    /** @param {HTMLElement} element */
    constructor(element) {
      const { time, x, y } = element.dataset;
      this.element = element;
      this.canvas = one(element, "canvas", HTMLCanvasElement);
      this.canvas.ariaLabel = one(element, "figcaption div", HTMLElement).textContent;
      /** @type {Frame} */
      this.frame = { time: Number(time ?? 0), delta: 1 / 60, index: 0, started: Date.now() / 1000, mouse: { x: Number(x), y: Number(y) }, pressedAt: null };
      /** @type {{ gl: WebGLRenderingContext, draw(frame: Frame): void } | undefined} */
      this.live = undefined;
      /** @type {Editor | undefined} */
      this.editor = undefined;
      this.isVisible = false;
      this.isStale = true;
      this.isPlaying = this.scene.isAnimated && mayAutoplay && !time && !element.querySelector("img");
      this.request = 0;
      this.timer = 0;

      one(element, ".stage", HTMLElement).after(document.importNode(controls.content, true));
      this.slider = one(element, ".time", HTMLInputElement);
      this.slider.addEventListener("input", () => this.seek(this.slider.valueAsNumber, false));
      one(element, ".play", HTMLElement).addEventListener("click", () => this.seek(this.frame.time, !this.isPlaying));
      one(element, ".edit", HTMLElement).addEventListener("click", () => this.toggleEditor());
      one(element, ".reset", HTMLElement).addEventListener("click", () => {
        this.scene.sources.forEach((source) => setText(source, source.text));
        rebuild(this.scene.sources);
        this.editor?.show(this.scene);
      });
      this.showState();
    }

    get scene() {
      return SCENES[Number(this.element.dataset[document.documentElement.dataset.api ?? ""])];
    }

    get isEdited() {
      return this.scene.sources.some((source) => textOf(source) !== source.text);
    }

    showState() {
      const states = { playing: this.isPlaying, edited: this.isEdited, animated: this.scene.isAnimated || this.isPlaying };
      Object.entries(states).forEach(([name, isOn]) => this.element.classList.toggle(name, isOn));
      this.showTime();
    }

    showTime() {
      this.slider.valueAsNumber = this.frame.time % (Number(this.slider.max) + 0.01);
      one(this.element, "output", HTMLElement).textContent = `${this.frame.time.toFixed(1)} s`;
    }

    /** @param {number} time @param {boolean} isPlaying */
    seek(time, isPlaying) {
      this.element.querySelector("img")?.remove();
      this.frame.time = time;
      this.isPlaying = isPlaying;
      this.refresh();
    }

    toggleEditor() {
      const isOpen = this.element.classList.toggle("editing");
      one(this.element, ".edit", HTMLElement).ariaExpanded = String(isOpen);
      this.element.querySelector("img")?.remove();
      this.editor ??= new Editor(() => {
        clearTimeout(this.timer);
        this.timer = setTimeout(() => rebuild(this.scene.sources), TYPING_MILLISECONDS);
      });
      one(this.element, ".controls", HTMLElement).after(this.editor.element);
      this.editor.show(this.scene);
    }

    /** Draws it again as soon as it can be seen. */
    refresh() {
      this.isStale = true;
      this.showState();
      queue = queue.then(async () => {
        if (!this.isVisible || !this.isStale) return;
        this.isStale = false;
        if (!this.live) await this.start();
        cancelAnimationFrame(this.request);
        this.render(performance.now());
      });
    }

    async start() {
      for (const oldest of [...running].slice(0, 1 - MOST_CONTEXTS)) oldest.release();
      const { scene, frame } = this;
      const canvas = Object.assign(document.createElement("canvas"), { width: this.canvas.width, height: this.canvas.height });
      const gl = /** @type {WebGLRenderingContext | null} */ (canvas.getContext(scene.context, { alpha: false, antialias: scene.antialias }));
      const log = one(this.element, ".log", HTMLElement);
      try {
        if (!gl) throw new Error(controls.dataset.noContext);
        const { resize, draw } = await scene.start(canvas, gl, frame, scene.data, scene.sources.map(textOf));
        resize();
        this.live = { gl, draw };
        running.add(this);
        log.textContent = "";
      } catch (error) {
        log.textContent = String(error instanceof Error ? error.message : error).replaceAll("\0", "").trim();
        gl?.getExtension("WEBGL_lose_context")?.loseContext();
      }
    }

    /** @param {number} now */
    render(now) {
      if (!this.live) return;
      this.live.draw(this.frame);
      this.canvas.getContext("2d")?.drawImage(this.live.gl.canvas, 0, 0);
      this.element.classList.add("drawn");
      this.showTime();
      if (!this.isPlaying || !this.isVisible) return;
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
      this.live?.gl.getExtension("WEBGL_lose_context")?.loseContext();
      this.live = undefined;
      running.delete(this);
    }
  }

  const figures = [...document.querySelectorAll("figure.scene")].map((element) => new Figure(/** @type {HTMLElement} */ (element)));

  /** Sets up again every figure that runs one of these shaders. @param {Source[]} sources */
  const rebuild = (sources) => {
    for (const figure of figures) {
      if (!figure.scene.sources.some((own) => sources.map(keyOf).includes(keyOf(own)))) continue;
      if (!figure.element.matches(":focus-within")) figure.editor?.show(figure.scene);
      // An edit may bring the time into a shader that stood still.
      figure.isPlaying ||= !figure.scene.isAnimated && figure.isEdited && figure.element.matches(".editing");
      queue = queue.then(() => figure.release());
      figure.refresh();
    }
  };

  addEventListener("apichange", () => {
    for (const figure of figures) {
      queue = queue.then(() => figure.release());
      figure.editor?.show(figure.scene);
      figure.refresh();
    }
  });

  for (const figure of figures) {
    const watcher = new IntersectionObserver(
      (entries) => {
        figure.isVisible = entries[entries.length - 1].isIntersecting;
        if (!figure.isVisible) figure.release();
        else if (figure.isStale || figure.isPlaying) figure.refresh();
      },
      { rootMargin: "150px" },
    );
    watcher.observe(figure.element);
  }
}
