// The global object, which the other parts fill.

/** @type {Loose} */
const world = globalThis;
