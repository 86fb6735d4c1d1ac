#version 300 es
precision highp float;

uniform highp sampler2D u_state;
uniform vec2 u_grid;
uniform vec2 u_resolution;

out vec4 fragColor;

// A cell's two numbers, from -1 to 1. Each is kept in two bytes: red and green, then blue and alpha.
vec2 load(vec2 cell) {
    vec4 bytes = floor(texture(u_state, cell / u_grid) * 255.0 + 0.5);
    return (bytes.rb * 256.0 + bytes.ga) / 32768.0 - 1.0;
}

// The state at any point: the four nearest cells, unpacked first and blended afterwards.
vec2 load_smooth(vec2 p) {
    vec2 cell = floor(p - 0.5) + 0.5;
    vec2 t = p - cell;
    vec2 bottom = mix(load(cell), load(cell + vec2(1.0, 0.0)), t.x);
    vec2 top = mix(load(cell + vec2(0.0, 1.0)), load(cell + vec2(1.0, 1.0)), t.x);
    return mix(bottom, top, t.y);
}

// The paints as they were poured, before any stirring: level stripes.
vec3 poured(vec2 uv) {
    float stripe = fract(uv.y * 2.5);
    vec3 color = vec3(0.05, 0.12, 0.3);                                     // navy
    color = mix(color, vec3(0.05, 0.52, 0.6), smoothstep(0.16, 0.2, stripe));   // teal
    color = mix(color, vec3(0.97, 0.93, 0.82), smoothstep(0.38, 0.42, stripe)); // cream
    color = mix(color, vec3(0.96, 0.68, 0.22), smoothstep(0.54, 0.58, stripe)); // gold
    color = mix(color, vec3(0.86, 0.27, 0.24), smoothstep(0.7, 0.74, stripe));  // red
    color = mix(color, vec3(0.05, 0.12, 0.3), smoothstep(0.88, 0.92, stripe));  // navy again
    return color * (0.95 + 0.05 * sin(250.0 * uv.y));
}

void main() {
    // This pixel's place in the grid, which is scaled to cover the canvas.
    float scale = min(u_grid.x / u_resolution.x, u_grid.y / u_resolution.y);
    vec2 p = (gl_FragCoord.xy - 0.5 * u_resolution) * scale + 0.5 * u_grid;

    // Go back to where this water started, and see which paint lay there.
    vec2 start = p / u_grid - load_smooth(p);
    fragColor = vec4(poured(start), 1.0);
}
