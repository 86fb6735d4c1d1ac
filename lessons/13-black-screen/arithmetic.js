// wrapped-clock: uTime = (frame.started + frame.time) % (2 * Math.PI);
