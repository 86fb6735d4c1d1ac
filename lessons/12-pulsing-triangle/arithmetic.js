// spin: uMVPMatrix = spin(frame.time);

/**
 * The matrix on the right acts first: turn, then undo the canvas's stretch.
 * @param {number} time
 */
function spin(time) {
  const unstretch = scaling(canvas.height / canvas.width, 1, 1);
  return multiply(unstretch, rotationZ(time));
}
