// depth-picture acne bias soft-edges: u_camera = sunCamera(frame.time);
// depth-picture acne bias soft-edges: u_model = stillLife(frame.time)[{0..6}];
// depth-picture acne bias soft-edges: u_camera = orbitCamera(steer(frame));
// depth-picture acne bias soft-edges: u_sun_camera = sunCamera(frame.time);
// depth-picture acne bias soft-edges: u_to_sun = toSun(frame.time);
// depth-picture acne bias soft-edges: u_model = stillLife(frame.time)[{0..6}];

/**
 * The way to the sun, which drifts round the scene.
 * @param {number} time
 */
function toSun(time) {
  return normalize([Math.sin(0.2 * time - 0.9), 1, Math.cos(0.2 * time - 0.9)]);
}

/**
 * The sun is a camera too. Its rays are parallel, so it is an orthographic one.
 * @param {number} time
 */
function sunCamera(time) {
  return multiply(orthographic(4, 4, 4, 16), lookAt(toSun(time).map((part) => 10 * part), [0, 0, 0], [0, 1, 0]));
}
