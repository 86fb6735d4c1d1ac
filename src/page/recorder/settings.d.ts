/** What the server writes in front of the recorder. `mod.rs` beside this file makes it. */
declare const SETTINGS: {
  /** Where batches are posted, with this run's token. */
  address: string;
  /** In bytes: the most that may wait to be sent. */
  backlog: number;
  /** Under `run`: the moments to picture, in milliseconds. */
  start: number;
  interval: number;
  count: number;
  /** Under `run`: how long to wait for loads, in milliseconds. */
  patience: number;
  /** Under `serve`: how many saves there have been, and the panel's words. */
  saves: number;
  words: Record<string, string>;
};

/** The browser's classes are reached by name, and patched with no regard to their types. */
type Loose = any;

interface ErrorConstructor {
  stackTraceLimit: number;
}
