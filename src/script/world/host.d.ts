/** Whatever a script passes. */
type Loose = any;
type Task = () => unknown;

/** All that the world can reach of ours. `host.rs` defines it. */
declare const host: {
  size: [number, number];
  /** In milliseconds since 1970. */
  started: number;
  /** Those of WebGL's handles. */
  classes: string[];
  /** Gives the context's version, or 0. */
  open(kind: string, options: object, width: number, height: number): number;
  resize(width: number, height: number): void;
  member(name: string): Loose;
  extensionMethods(name: string): string[];
  lacks(name: string): void;
  startFrame(): void;
  say(line: string): void;
  needsPage(what: string): void;
  bytes(address: string): ArrayBuffer | undefined;
  text(address: string): string | undefined;
  image(address: string): { width: number; height: number; pixels: ArrayBuffer } | undefined;
};
