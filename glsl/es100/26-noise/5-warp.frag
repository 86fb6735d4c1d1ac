precision highp float;

uniform vec2 u_resolution;
uniform float u_time;

// Turns a whole number below 8192 into an unrelated one below 4096.
// Every value on the way is a whole number below 2^24, which a float holds exactly.
float scramble(float n) {
    n = mod(n * 1597.0 + 877.0, 4096.0);
    return mod(floor(n * n / 64.0) + n, 4096.0);
}

// A number from 0 to 1 that looks random, and is always the same for the same cell.
float hash(vec2 cell) {
    cell = mod(cell, 4096.0);
    return scramble(scramble(cell.x) + cell.y) / 4096.0;
}

// The hashes at the four corners of a cell, blended across it.
float noise(vec2 p) {
    vec2 cell = floor(p);
    vec2 t = smoothstep(0.0, 1.0, fract(p));
    float bottom = mix(hash(cell), hash(cell + vec2(1.0, 0.0)), t.x);
    float top = mix(hash(cell + vec2(0.0, 1.0)), hash(cell + vec2(1.0, 1.0)), t.x);
    return mix(bottom, top, t.y);
}

// Layers of noise, each twice as fine and half as strong as the last.
float octaves(vec2 p) {
    float sum = 0.0;
    float strength = 0.5;
    for (int i = 0; i < 4; i++) {
        sum += strength * noise(p);
        p = mat2(1.6, 1.2, -1.2, 1.6) * p + 7.0; // doubled, and turned so that no two grids line up
        strength *= 0.5;
    }
    return sum;
}

void main() {
    vec2 p = gl_FragCoord.xy / u_resolution.y * 1.5 + 40.0;

    // Two noises push the point aside before a third is read.
    vec2 push = vec2(octaves(p + 0.03 * u_time), octaves(p + vec2(31.0, 17.0) - 0.02 * u_time));
    float value = noise(vec2(0.6, 2.0) * p + vec2(3.0, 8.0) * push);

    vec3 stone = mix(vec3(0.02, 0.06, 0.2), vec3(0.05, 0.55, 0.62), smoothstep(0.1, 0.6, value));
    stone = mix(stone, vec3(0.92, 0.96, 0.92), smoothstep(0.55, 0.9, value));
    stone *= 0.88 + 0.12 * sin(50.0 * value);
    float vein = 1.0 - smoothstep(0.005, 0.03, abs(value - 0.42));
    gl_FragColor = vec4(mix(stone, vec3(1.0, 0.78, 0.35), vein), 1.0);
}
