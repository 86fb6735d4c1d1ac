// linear-light tone-mapping metal-and-roughness not-normalized: u_camera = orbitCamera(steer(frame));
// linear-light tone-mapping metal-and-roughness not-normalized: u_eye = orbitEye();
// linear-light tone-mapping metal-and-roughness not-normalized: u_model = ballInRow({0..10});

/**
 * Two rows of five: metal above, and paint below. They get rougher to the right.
 * @param {number} index
 */
function ballInRow(index) {
  return multiply(rotationY(0.6), placed([1.65 * ((index % 5) - 2), index < 5 ? 1.8 : 0, 0], 0.75));
}
