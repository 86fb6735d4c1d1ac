// checked: transform = multiply(pageToClip(), translation2D(20, 20));
// checked: gradientTransform = toUnitSquare();

/** From the rectangle, 360 by 260 units, to a square of side 1. */
function toUnitSquare() {
  return scaling2D(1 / 360, 1 / 260);
}
