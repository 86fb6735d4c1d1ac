// front-facing culling: u_matrix = multiply(cameraLens(), cameraView(), rotationY(0.3 * frame.time));
