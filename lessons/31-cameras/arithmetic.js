// orthographic: u_matrix = townCamera(1, 0);
// orthographic: u_matrix = onlooker();
// orthographic: u_matrix = multiply(onlooker(), inverse(townCamera(1, 0)));
// perspective: u_matrix = townCamera(2, 0);
// perspective: u_matrix = onlooker();
// perspective: u_matrix = multiply(onlooker(), inverse(townCamera(2, 0)));
// look-at: u_matrix = townCamera(3, frame.time);
// look-at: u_matrix = onlooker();
// look-at: u_matrix = multiply(onlooker(), inverse(townCamera(3, frame.time)));
// z-fighting: u_projection = orbitLens(0.00001);
// orbit: u_projection = orbitLens(0.5);
// z-fighting orbit: u_view = steer(frame);

/**
 * Squeezes a box in front of the eye into the clip cube. Each line is a column.
 * @param {number} halfWidth
 * @param {number} halfHeight
 * @param {number} near
 * @param {number} far
 */
function orthographic(halfWidth, halfHeight, near, far) {
  return [
    1 / halfWidth, 0, 0, 0,
    0, 1 / halfHeight, 0, 0,
    0, 0, 2 / (near - far), 0,
    0, 0, (far + near) / (near - far), 1,
  ];
}

/**
 * From the town's own coordinates to clip space, in each of the first three steps.
 * @param {number} step
 * @param {number} time
 */
function townCamera(step, time) {
  const [aspect, near, far] = [(0.5 * canvas.width) / canvas.height, 4, 12];
  const lens = perspective((45 * Math.PI) / 180, aspect, near, far);
  // Until step 3 we move the town and not the camera: turn it, tip it, and push it away.
  const placed = multiply(translation(0, -0.3, -8), rotationX(0.5), rotationY(0.6));
  if (step === 1) return multiply(orthographic(3.3 * aspect, 3.3, near, far), placed);
  if (step === 2) return multiply(lens, placed);
  const angle = 0.4 * time - 0.9;
  return multiply(lens, lookAt([7.5 * Math.sin(angle), 2.6, 7.5 * Math.cos(angle)], [0, 0.5, 0], [0, 1, 0]));
}

function onlooker() {
  const aspect = (0.5 * canvas.width) / canvas.height;
  return multiply(perspective(0.5, aspect, 5, 60), lookAt([24, 12, 22], [0, -0.5, 0], [0, 1, 0]));
}

const orbit = { yaw: 0.6, pitch: 0.4, distance: 9, pointer: /** @type {Point | null} */ (null) };
/**
 * A drag turns it, and so do W, A, S and D. Z and X move it in and out.
 * @param {Frame} frame
 */
function steer(frame) {
  const [now, before] = [frame.pressedAt ? frame.mouse : null, orbit.pointer];
  const [x, y] = now && before ? [now.x - before.x, now.y - before.y] : [0, 0];
  orbit.pointer = now;
  /** @param {string} more @param {string} less */
  const keys = (more, less) => frame.delta * (Number(frame.keys.includes(more)) - Number(frame.keys.includes(less)));
  orbit.yaw += 1.5 * keys("D", "A") - (4 * x) / canvas.height;
  orbit.pitch = Math.min(Math.max(orbit.pitch + 1.5 * keys("W", "S") - (4 * y) / canvas.height, 0.05), 1.5);
  orbit.distance = Math.min(Math.max(orbit.distance * Math.exp(keys("X", "Z")), 4), 20);
  return orbitView();
}

/** Where two angles and a distance put the eye. */
function orbitEye() {
  const { yaw, pitch, distance } = orbit;
  const level = distance * Math.cos(pitch);
  return [level * Math.sin(yaw), 0.9 + distance * Math.sin(pitch), level * Math.cos(yaw)];
}

function orbitView() {
  return lookAt(orbitEye(), [0, 0.9, 0], [0, 1, 0]);
}

/** @param {number} near */
function orbitLens(near) {
  return perspective((35 * Math.PI) / 180, canvas.width / canvas.height, near, 100);
}

/**
 * The lens and the view in one.
 * @param {number[]} view
 */
function orbitCamera(view = orbitView()) {
  return multiply(orbitLens(0.5), view);
}
