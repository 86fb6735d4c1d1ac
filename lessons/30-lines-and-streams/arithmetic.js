// stream: bufferSubData = new Float32Array(trail(frame.time));
// bezier: bufferSubData = new Float32Array(curveAndScaffold(dragHandles(frame), frame.time));

/**
 * Two vertices for each point of a line, one on either side. Drawn as a strip, they make a wide line.
 * @param {number[][]} points
 * @param {(along: number) => number} halfWidth
 */
function widen(points, halfWidth) {
  const last = points.length - 1;
  return points.flatMap(([x, y], index) => {
    const along = index / last;
    const [next, before] = [points[Math.min(index + 1, last)], points[Math.max(index - 1, 0)]];
    const [dx, dy] = [next[0] - before[0], next[1] - before[1]];
    const scale = halfWidth(along) / (Math.hypot(dx, dy) || 1);
    return [x - dy * scale, y + dx * scale, along, x + dy * scale, y - dx * scale, along];
  });
}

/**
 * Where a pen has been lately. It sits on a small wheel that rides on a large one.
 * @param {number} time
 */
function trail(time) {
  const points = Array.from({ length: 600 }, (_, index) => {
    const t = time + 0.05 * index;
    return [0.55 * Math.cos(t) + 0.33 * Math.cos(-2.6 * t), 0.55 * Math.sin(t) + 0.33 * Math.sin(-2.6 * t)];
  });
  return widen(points, (along) => 0.03 * along * along + 0.002);
}

/**
 * Four handles, three points between them, two between those, and last the point on the curve.
 * @param {number[][]} handles
 * @param {number} t
 */
function scaffold([a, b, c, d], t) {
  /** @param {number[]} from @param {number[]} to */
  const between = (from, to) => from.map((start, axis) => start + t * (to[axis] - start));
  const [ab, bc, cd] = [between(a, b), between(b, c), between(c, d)];
  const [abc, bcd] = [between(ab, bc), between(bc, cd)];
  return [a, b, c, d, ab, bc, cd, abc, bcd, between(abc, bcd)];
}

const bezier = { handles: [[-0.9, -0.65], [-0.6, 0.8], [0.85, 0.65], [0.55, -0.7]], held: -1 };
/**
 * A press picks the nearest handle, which then follows the pointer until the button is let go.
 * @param {Frame} frame
 */
function dragHandles(frame) {
  const { width, height } = canvas;
  /** @param {Point} pixel */
  const place = ({ x, y }) => [2 * x - width, 2 * y - height].map((part) => part / Math.min(width, height));
  if (!frame.pressedAt) {
    bezier.held = -1;
    return bezier.handles;
  }
  const [x, y] = place(frame.pressedAt);
  const distances = bezier.handles.map((handle) => Math.hypot(handle[0] - x, handle[1] - y));
  if (bezier.held < 0) bezier.held = distances.indexOf(Math.min(...distances));
  bezier.handles[bezier.held] = place(frame.mouse);
  return bezier.handles;
}

/** @param {number[][]} handles @param {number} time */
function curveAndScaffold(handles, time) {
  const curve = Array.from({ length: 64 }, (_, index) => scaffold(handles, index / 63)[9]);
  const now = scaffold(handles, 0.5 + 0.45 * Math.sin(time - 0.3));
  const tones = [0, 0, 0, 0, 0.4, 0.4, 0.4, 0.7, 0.7, 1];
  return [...widen(curve, () => 0.014), ...now.flatMap((point, index) => [...point, tones[index]])];
}
