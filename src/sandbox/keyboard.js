// shadertoy: texSubImage2D = keyTexels(frame.keys);

const keyRows = new Uint8Array(3 * 256);
/**
 * Shadertoy's keyboard: a column for each key code, and rows for held, just pressed, and toggled.
 * @param {string[]} keys
 */
function keyTexels(keys) {
  /** @type {Record<string, number>} */
  const named = { Backspace: 8, Tab: 9, Enter: 13, Space: 32, ArrowLeft: 37, ArrowUp: 38, ArrowRight: 39, ArrowDown: 40 };
  const codes = keys.map((key) => (key.length === 1 ? key.charCodeAt(0) : named[key]));
  for (let code = 0; code < 256; code++) {
    const now = codes.includes(code) ? 255 : 0;
    keyRows[256 + code] = now & ~keyRows[code];
    keyRows[512 + code] ^= keyRows[256 + code];
    keyRows[code] = now;
  }
  return keyRows;
}
