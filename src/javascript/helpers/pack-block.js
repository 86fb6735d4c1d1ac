/**
 * A uniform block of `size` bytes, four for each number. `1` is a float, `1n` an integer, and the rest is zero.
 * @param {number} size
 * @param {(number | bigint)[]} numbers
 */
function packBlock(size, numbers) {
  const block = new DataView(new ArrayBuffer(size));
  numbers.forEach((number, index) => {
    if (typeof number === "bigint") block.setInt32(4 * index, Number(number), true);
    else block.setFloat32(4 * index, number, true);
  });
  return block;
}
