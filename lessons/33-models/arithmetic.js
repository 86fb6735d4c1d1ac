// obj gltf flipped: u_camera = orbitCamera(steer(frame));
