// one-by-one: bufferSubData = petalBlock({index}, {drawn});
// offsets: bufferData = petalBlocks({drawn}, {bytes} / {drawn});
// instanced: bufferData = petalAttributes({drawn});

/**
 * A matrix and a colour for each rectangle. The more there are, the smaller they get.
 * @param {number} index
 * @param {number} count
 */
function petal(index, count) {
  // The golden angle, as a share of a full turn. No two petals ever line up.
  const turn = 0.381966011250105;
  const outward = Math.sqrt((index + 0.5) / count);
  const size = Math.min(1 / Math.sqrt(count), 0.1);
  const transform = multiply(
    pageToClip(),
    translation2D(200, 150),
    rotation2D(index * turn * 2 * Math.PI),
    translation2D(135 * outward, 0),
    rotation2D(0.6),
    scaling2D(420 * size, 170 * size),
  );
  return { transform, color: paletteColor(7 * outward) };
}

/** @param {number} place */
function paletteColor(place) {
  const palette = [
    [1.0, 0.95, 0.6], [1.0, 0.75, 0.3], [1.0, 0.45, 0.3], [0.9, 0.25, 0.5],
    [0.55, 0.2, 0.7], [0.2, 0.3, 0.8], [0.1, 0.6, 0.8], [0.2, 0.85, 0.7],
  ];
  const [from, to] = palette.slice(Math.floor(place));
  return [...from.map((part, channel) => part + (to[channel] - part) * (place % 1)), 1];
}

/** @param {number} index @param {number} count */
function petalBlock(index, count) {
  const { transform, color } = petal(index, count);
  const block = new Float32Array(384 / 4);
  block.set([...padded(transform), ...color]);
  return block;
}

/** @param {number} count @param {number} stride */
function petalBlocks(count, stride) {
  const bytes = new Uint8Array(count * stride);
  for (let index = 0; index < count; index++) bytes.set(new Uint8Array(petalBlock(index, count).buffer), index * stride);
  return bytes;
}

/**
 * Thirteen floats a rectangle. Attributes are not std140, so there is no padding.
 * @param {number} count
 */
function petalAttributes(count) {
  const petals = Array.from({ length: count }, (_, index) => petal(index, count));
  return new Float32Array(petals.flatMap(({ transform, color }) => [...transform, ...color]));
}
