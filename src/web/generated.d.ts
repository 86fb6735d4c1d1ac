// What the generated code declares, for the type checker of the hand-written scripts.

interface Point {
  x: number;
  y: number;
}

interface Frame {
  time: number;
  delta: number;
  index: number;
  started: number;
  mouse: Point;
  pressedAt: Point | null;
  keys: string[];
  drag?: { from: Point; to: Point; isNew: boolean };
  zone?: number;
}

// A page of its own: page/mod.rs and src/javascript.

declare const PAGE: {
  context: "webgl" | "webgl2";
  antialias: boolean;
  stencil: boolean;
  size: { width: number; height: number; grows: boolean } | null;
  mouse: Point;
  frozenAt: number | null;
  frozenStart: number;
};
declare function resize(): void;
declare function draw(frame: Frame): void;

// A page that carries a user's script: page/carrier.rs.

declare const CARRIED: {
  size: [number, number] | null;
  frozenAt: number | null;
  started: number;
  files: Record<string, string>;
  takeClock(host: object): (time: number, isBusy: boolean) => Iterable<() => unknown>;
};

// The book: book/scenes.rs, book/search.rs and book/code.rs.

interface Source {
  name: string;
  file: string;
  label: string;
  text: string;
}

interface Scene {
  context: "webgl" | "webgl2";
  antialias: boolean;
  stencil: boolean;
  isAnimated: boolean;
  isSteered: boolean;
  isTranslated: boolean;
  sources: Source[];
  data: object;
  start(
    canvas: HTMLCanvasElement,
    gl: WebGLRenderingContext,
    frame: Frame,
    data: object,
    sources: string[],
  ): Promise<{ resize: typeof resize; draw: typeof draw }>;
}

interface Passage {
  address: string;
  page: string;
  heading: string;
  text: string;
  code: string;
}

declare const SCENES: Scene[];
declare const PASSAGES: Passage[];
declare const VOCABULARY: Record<"glsl" | "javascript", Record<string, string>>;
