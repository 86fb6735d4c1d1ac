// Where a call was made. A stack costs ten times what the rest of a call's record does, so they are rationed.

/** Enough to get from inside a library back to the page's own code. */
Error.stackTraceLimit = 32;
/** In one frame, the uses of each method that get a stack when no one is looking. */
const RATION = 32;
/** The first calls of a page, its set-up, all get one. */
let unrationed = 20000;
/** The frames being drawn are about to be diagnosed. */
let isExamined = false;

/** Numbers are used again from 1 after this many, so that memory stays flat. */
const MOST_STACKS = 16384;
/** @type {Map<string, number>} */
const stacks = new Map();
/** What the mode does with each new stack. @type {(stack: string) => void} */
let onStack = () => {};

/** The number of the present stack. 0 stands for none. */
function site() {
  const stack = String(new Error().stack);
  let id = stacks.get(stack);
  if (id === undefined) {
    if (stacks.size === MOST_STACKS) stacks.clear();
    stacks.set(stack, (id = stacks.size + 1));
    onStack(stack);
    note("stack", { id, stack: stack.slice(0, 16384) });
  }
  return id;
}

let frameNumber = 0;

/** @param {Method} method */
function rationedSite(method) {
  if (method.frame !== frameNumber) [method.frame, method.uses] = [frameNumber, 0];
  return ++method.uses <= RATION || isExamined || unrationed-- > 0 ? site() : 0;
}
