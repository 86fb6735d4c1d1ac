/**
 * Plays a recorded loop, in place of the Rust that works these numbers out. Each key is a time, then the
 * numbers at that time. A number that ends the loop higher than it began goes on rising.
 * @param {number[][]} keys
 * @param {number} time
 */
function replay(keys, time) {
  const [first, last] = [keys[0], keys[keys.length - 1]];
  const laps = Math.floor(time / last[0]);
  const now = time - laps * last[0];
  const next = Math.max(1, keys.findIndex((key) => key[0] >= Math.min(now, last[0])));
  const [from, to] = [keys[next - 1], keys[next]];
  const share = (now - from[0]) / (to[0] - from[0]);
  const numbers = from.map((number, i) => number + share * (to[i] - number) + laps * (last[i] - first[i]));
  return new Float32Array(numbers.slice(1));
}
