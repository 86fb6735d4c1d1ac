// solid horizontal vertical angled radial mirror diagonal square hyperbolic: transform = multiply(pageToClip(), translation2D(20, 20));
// horizontal mirror diagonal hyperbolic: gradientTransform = adjusted({scale=1}, {shift=0}, toUnitSquare());
// vertical: gradientTransform = adjusted({scale=1}, {shift=0}, rotation2D(-Math.PI / 2), toUnitSquare());
// angled: gradientTransform = adjusted({scale=1}, {shift=0}, shrink((360 + 260) / Math.SQRT2), rotation2D(-Math.PI / 4));
// radial square: gradientTransform = adjusted({scale=1}, {shift=0}, shrink(360 / 2), translation2D(-360 / 2, -260 / 2));

/**
 * A product of matrices, then scaled and shifted along the gradient.
 * @param {number} scale
 * @param {number} shift
 * @param {number[][]} matrices
 */
function adjusted(scale, shift, ...matrices) {
  return multiply(translation2D(shift, shift), scaling2D(scale, scale), ...matrices);
}

/** @param {number} length */
function shrink(length) {
  return scaling2D(1 / length, 1 / length);
}
