// three-outputs hundred-lights: u_camera = orbitCamera(steer(frame));
// three-outputs hundred-lights: u_model = stillLife(frame.time)[{0..6}];
// three-outputs hundred-lights: u_camera = orbitCamera();
