// large-times: u_time = 60 * {minutes=10} + frame.time;
// large-times: u_phase = (60 * {minutes=10} + frame.time) % (2 * Math.PI);
