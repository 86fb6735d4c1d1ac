precision highp float;

uniform vec2 u_resolution;
uniform float u_time;  // grows without end
uniform float u_phase; // the same, wrapped to one turn on the CPU

mediump float medium_wave(mediump float x, mediump float time) {
    return sin(x + time);
}

void main() {
    vec2 uv = gl_FragCoord.xy / u_resolution;
    float x = 12.0 * uv.x;

    // Three ways to work out one wave.
    float wave = medium_wave(x, u_phase);
    vec3 color = vec3(0.2, 0.78, 0.72);
    if (uv.y > 2.0 / 3.0) {
        wave = medium_wave(x, u_time);
        color = vec3(1.0, 0.42, 0.36);
    } else if (uv.y > 1.0 / 3.0) {
        wave = sin(x + u_time);
        color = vec3(1.0, 0.78, 0.3);
    }

    bool is_below = fract(3.0 * uv.y) < 0.5 + 0.35 * wave;
    gl_FragColor = vec4(is_below ? color : vec3(0.05, 0.06, 0.1), 1.0);
}
