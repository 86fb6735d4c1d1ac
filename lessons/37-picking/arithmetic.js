// ids pick: u_camera = orbitCamera(steer(frame));
// ids pick: u_model = sweets(frame.time)[{0..13}];
// pick: u_picked = idUnder(frame.mouse);
// pick: u_camera = orbitCamera();
// pick: u_model = sweets(frame.time)[{0..13}];

/**
 * Twelve sweets in a ring, and one in the middle.
 * @param {number} time
 */
function sweets(time) {
  const ring = Array.from({ length: 12 }, (_, index) => {
    return multiply(rotationY(0.524 * index + 0.15 * time), placed([0, 0.9, 2.6], 0.45), rotationX(index));
  });
  return [placed([0, 1.1, 0], 1.2), ...ring];
}

/**
 * The id of whatever is under the pointer, from the bound framebuffer. 0 is nothing.
 * @param {Point} pointer
 */
function idUnder({ x, y }) {
  const pixel = new Uint8Array(4);
  gl.readPixels(x, y, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
  return pixel[0];
}
