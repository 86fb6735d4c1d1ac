#version 300 es
precision highp float;

uniform vec2 u_resolution;

out vec4 fragColor;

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

vec3 palette(float value) {
    vec3 low = mix(vec3(0.1, 0.08, 0.3), vec3(0.85, 0.25, 0.45), smoothstep(0.0, 0.6, value));
    return mix(low, vec3(1.0, 0.88, 0.55), smoothstep(0.45, 1.0, value));
}

void main() {
    vec2 p = gl_FragCoord.xy / u_resolution.y * 12.0;
    float value = noise(p);
    fragColor = vec4(palette(value), 1.0);
}
