// blinn-phong spot-lights normal-matrix normal-map fog: u_camera = orbitCamera(steer(frame));
// blinn-phong spot-lights normal-matrix normal-map fog: u_eye = orbitEye();
// blinn-phong spot-lights normal-map fog: u_model = stillLife(frame.time)[{0..14}];
// blinn-phong spot-lights normal-map fog: u_normal_matrix = normalMatrix(stillLife(frame.time)[{0..14}]);
// normal-matrix: u_model = pebbles(frame.time)[{0..2}];
// normal-matrix: u_normal_matrix = normalMatrix(pebbles(frame.time)[{0..2}]);

/**
 * A floor with a few things on it, and a ring of pillars far behind.
 * @param {number} time
 */
function stillLife(time) {
  const pillars = Array.from({ length: 8 }, (_, pillar) => {
    const [angle, away] = [0.75 + 0.25 * pillar, 5 + 4 * (pillar % 3)];
    return multiply(rotationY(2.1 + angle), translation(0, 1.8, away), scaling(0.4, 2.2, 0.4));
  });
  return [
    placed([0, 0, 0], 30),
    placed([0, 0.45, 0], 0.45),
    multiply(placed([0, 1.95, 0], 1), rotationY(0.5 + 0.5 * time)),
    placed([-1.9, 0.75, 0.7], 0.75),
    placed([1.5, 0.22, 1.2], 0.88),
    placed([1.9, 0.5, -1], 0.5),
    ...pillars,
  ];
}

/**
 * Two balls, squashed alike.
 * @param {number} time
 */
function pebbles(time) {
  const squash = multiply(rotationX(0.5 + 0.3 * Math.sin(time)), scaling(1.4, 0.45, 1.4));
  return [-1.45, 1.45].map((x) => multiply(translation(x, 0.9, -0.68 * x), squash));
}

/**
 * The transpose of the inverse: it keeps a normal square to a surface that has been stretched.
 * @param {number[]} model
 */
function normalMatrix(model) {
  const undone = inverse(model);
  return [0, 1, 2].flatMap((row) => [undone[row], undone[4 + row], undone[8 + row]]);
}
