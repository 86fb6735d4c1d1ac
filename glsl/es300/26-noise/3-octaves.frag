#version 300 es
precision highp float;

uniform vec2 u_resolution;
uniform float u_time;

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

// Layers of noise, each twice as fine and half as strong as the last.
float octaves(vec2 p) {
    float sum = 0.0;
    float strength = 0.5;
    for (int i = 0; i < 6; i++) {
        sum += strength * noise(p);
        p = mat2(1.6, 1.2, -1.2, 1.6) * p + 7.0; // doubled, and turned so that no two grids line up
        strength *= 0.5;
    }
    return sum;
}

void main() {
    vec2 uv = gl_FragCoord.xy / u_resolution.y;
    vec2 p = uv * vec2(3.0, 4.5) + vec2(0.1 * u_time, 0.0);
    float density = octaves(p);

    // Where there is more cloud a little way towards the sun, this part is in shade.
    float shade = smoothstep(-0.1, 0.15, octaves(p + vec2(-0.08, 0.16)) - density);
    vec3 cloud = mix(vec3(1.0, 0.98, 0.95), vec3(0.68, 0.73, 0.86), shade);

    vec3 sky = mix(vec3(0.55, 0.76, 0.95), vec3(0.13, 0.38, 0.8), uv.y);
    fragColor = vec4(mix(sky, cloud, smoothstep(0.45, 0.66, density)), 1.0);
}
