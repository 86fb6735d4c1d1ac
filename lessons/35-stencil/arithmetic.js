// mask outline mirror: u_camera = orbitCamera(steer(frame));
// mask: u_model = porthole();
// mirror: u_model = placed([0, 0, 0], 2.3);
// mirror: u_camera = multiply(orbitCamera(), scaling(1, -1, 1));
// mask: u_camera = orbitCamera();
// mask outline mirror: u_camera = orbitCamera();
// mask outline mirror: u_model = pose(frame.time)[{0..13}];
// mask outline mirror: u_model = pose(frame.time)[{0..13}];

function porthole() {
  return multiply(placed([0, 1.9, 1.4], 1), rotationY(0.6), rotationX(Math.PI / 2));
}
