// transform-feedback instanced-sparks: u_camera = orbitCamera(steer(frame));
