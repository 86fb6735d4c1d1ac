// shapes figure two-programs: u_camera = orbitCamera(steer(frame));
// shapes: u_model = toy(-2, 0.68, frame.time);
// shapes: u_model = toy(0, 0.95, frame.time);
// shapes: u_model = toy(2, 1.1, frame.time);
// figure two-programs: u_model = pose(frame.time)[{0..13}];
// two-programs: u_camera = orbitCamera();
// two-programs: u_model = placed([0, 0, 0], 5);

/**
 * Made so many times as large, and then moved to its place.
 * @param {number[]} place
 * @param {number} size
 */
function placed([x, y, z], size) {
  return multiply(translation(x, y, z), scaling(size, size, size));
}

/**
 * Each toy spins about its own middle, and is then put in its place.
 * @param {number} x
 * @param {number} size
 * @param {number} time
 */
function toy(x, size, time) {
  return multiply(placed([x, 0.9, -0.6 * x], size), rotationX(0.9 + time), rotationY(0.4 + 0.7 * time));
}

/** @param {number} time */
function pose(time) {
  // A parent is always listed before its children.
  /** @type {[number | null, number[], number, number, number, number[]][]} */
  const parts = [
    [null, [0, 1.75, 0], 0, 0.04, 0, [0.42, 0.45, 0.28]], // body
    [0, [0, 0.5, 0], 0, 0.08, 0.3, [0.38, 0.28, 0.3]], // head
    [1, [-0.16, 0.33, 0.28], 0, 0, 0, [0.06, 0.08, 0.04]], // eyes
    [1, [0.16, 0.33, 0.28], 0, 0, 0, [0.06, 0.08, 0.04]],
    [1, [0, 0.58, 0], 0, 0.5, 0.12, [0.06, 0.13, 0.06]], // aerial
    [0, [-0.56, 0.33, 0], 0, 0.7, -0.2, [0.11, 0.28, 0.11]], // upper arms
    [0, [0.56, 0.33, 0], 0, -0.7, -0.2, [0.11, 0.28, 0.11]],
    [5, [0, -0.46, 0], -0.8, 0.3, -0.2, [0.13, 0.25, 0.13]], // forearms
    [6, [0, -0.46, 0], -0.8, -0.3, -0.2, [0.13, 0.25, 0.13]],
    [0, [-0.22, -0.45, 0], -0.15, -0.6, -0.3, [0.14, 0.34, 0.14]], // thighs
    [0, [0.22, -0.45, 0], -0.15, 0.6, -0.3, [0.14, 0.34, 0.14]],
    [9, [0, -0.62, 0], 0.4, -0.35, -0.3, [0.16, 0.34, 0.17]], // shins
    [10, [0, -0.62, 0], 0.4, 0.35, -0.3, [0.16, 0.34, 0.17]],
  ];
  const stride = Math.sin(4 * time + 1);
  /** @type {number[][]} */
  const joints = [];
  return parts.map(([parent, [x, y, z], bend, swing, middle, [wide, high, deep]]) => {
    // A joint starts from its parent's matrix, moves to its own place there, and bends.
    const above = parent === null ? identity(4) : joints[parent];
    const joint = multiply(above, translation(x, y, z), rotationX(bend + swing * stride));
    joints.push(joint);
    // The size is applied last of all, so that children do not inherit it.
    return multiply(joint, translation(0, middle, 0), scaling(wide, high, deep));
  });
}
