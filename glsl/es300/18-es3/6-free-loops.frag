#version 300 es
precision highp float;
precision highp int;

uniform vec2 u_resolution;

out vec4 fragColor;

void main() {
    ivec2 pair = ivec2(gl_FragCoord.xy * 300.0 / u_resolution.y) + 1;

    // Euclid's way to the greatest common divisor. Nobody knows beforehand how many turns it takes.
    int turns = 0;
    while (pair.y != 0) {
        pair = ivec2(pair.y, pair.x % pair.y);
        turns++;
    }

    // An array with an initialiser, read at a computed index: both are new in 3.00.
    const vec3 COLORS[4] = vec3[](vec3(0.03, 0.03, 0.15), vec3(0.3, 0.1, 0.5), vec3(0.95, 0.4, 0.35), vec3(1.0, 0.95, 0.6));
    int index = min(turns / 3, 2);
    fragColor = vec4(mix(COLORS[index], COLORS[index + 1], min(float(turns - 3 * index) / 3.0, 1.0)), 1.0);
}
