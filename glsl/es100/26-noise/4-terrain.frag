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
    for (int i = 0; i < 7; i++) {
        sum += strength * noise(p);
        p = mat2(1.6, 1.2, -1.2, 1.6) * p + 7.0; // doubled, and turned so that no two grids line up
        strength *= 0.5;
    }
    return sum;
}

// Above 0 is land.
float height(vec2 p) {
    return 2.6 * (octaves(p) - 0.49);
}

// Each line takes over from the ones before it, as the ground rises.
vec3 tint(float h) {
    vec3 color = vec3(0.03, 0.14, 0.32);                                   // deep sea
    color = mix(color, vec3(0.06, 0.42, 0.6), smoothstep(-0.5, -0.1, h));  // open water
    color = mix(color, vec3(0.35, 0.8, 0.78), smoothstep(-0.14, 0.0, h));  // shallows
    color = mix(color, vec3(0.94, 0.87, 0.66), smoothstep(-0.01, 0.0, h)); // sand
    color = mix(color, vec3(0.45, 0.66, 0.3), smoothstep(0.02, 0.06, h));  // grass
    color = mix(color, vec3(0.17, 0.42, 0.24), smoothstep(0.1, 0.3, h));   // forest
    color = mix(color, vec3(0.55, 0.47, 0.4), smoothstep(0.32, 0.5, h));   // rock
    return mix(color, vec3(0.97, 0.98, 1.0), smoothstep(0.58, 0.66, h));   // snow
}

void main() {
    vec2 p = gl_FragCoord.xy / u_resolution.y * 3.5 + vec2(20.0 + 0.08 * u_time, 11.0);
    float h = height(p);

    // Ground that falls towards the sun, at the top left, faces it. The sea is flat.
    float slope = (height(p + vec2(-0.007, 0.007)) - h) / 0.01;
    float light = 1.0 - 0.13 * slope * smoothstep(0.0, 0.3, h);
    gl_FragColor = vec4(tint(h) * light, 1.0);
}
