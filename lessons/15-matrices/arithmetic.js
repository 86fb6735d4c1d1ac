// order: u_matrix = identity(3);
// order: u_matrix = multiply(tileShift(), tileTurn(frame.time));
// order: u_matrix = multiply(tileTurn(frame.time), tileShift());
// camera: u_view = cameraView();
// camera: u_projection = cameraLens();
// camera: u_model = floorModel(frame.time);
// cube: u_matrix = multiply(cameraLens(), cameraView(), rotationY(0.5 * frame.time - 0.6));

function tileShift() {
  return translation2D(2.8, 0);
}

/** @param {number} time */
function tileTurn(time) {
  return rotation2D(2 + time);
}

function cameraView() {
  const [eye, target, up] = [[0, 3, 5], [0, 0, 0], [0, 1, 0]];
  return lookAt(eye, target, up);
}

function cameraLens() {
  const fieldOfView = (40 * Math.PI) / 180; // from the bottom edge to the top
  const [near, far] = [1, 20]; // anything nearer or farther is cut away
  return perspective(fieldOfView, canvas.width / canvas.height, near, far);
}

/**
 * From the right: enlarge the tile, lay it flat, and turn it about the upright axis.
 * @param {number} time
 */
function floorModel(time) {
  return multiply(rotationY(0.4 + 0.5 * time), rotationX(-Math.PI / 2), scaling(1.7, 1.7, 1.7));
}
