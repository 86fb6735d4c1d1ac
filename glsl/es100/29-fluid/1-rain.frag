precision highp float;

uniform highp sampler2D u_state;
uniform vec2 u_grid;
uniform vec2 u_resolution;

// A cell's two numbers, from -1 to 1. Each is kept in two bytes: red and green, then blue and alpha.
vec2 load(vec2 cell) {
    vec4 bytes = floor(texture2D(u_state, cell / u_grid) * 255.0 + 0.5);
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

// The bottom of the pool: square tiles in a few shades, with pale joints.
vec3 pool(vec2 p) {
    vec2 tile = floor(p / 12.5);
    float shade = fract(tile.x * tile.y * 0.125 + tile.x * 0.375 + tile.y * tile.y * 0.3125);
    vec3 glaze = mix(vec3(0.02, 0.42, 0.62), vec3(0.1, 0.62, 0.72), shade);
    vec2 from_center = abs(fract(p / 12.5) - 0.5);
    float joint = smoothstep(0.44, 0.49, max(from_center.x, from_center.y));
    return mix(glaze, vec3(0.55, 0.83, 0.86), 0.7 * joint);
}

void main() {
    // This pixel's place in the grid, which is scaled to cover the canvas.
    float scale = min(u_grid.x / u_resolution.x, u_grid.y / u_resolution.y);
    vec2 p = (gl_FragCoord.xy - 0.5 * u_resolution) * scale + 0.5 * u_grid;

    float left = load_smooth(p - vec2(1.0, 0.0)).x;
    float right = load_smooth(p + vec2(1.0, 0.0)).x;
    float below = load_smooth(p - vec2(0.0, 1.0)).x;
    float above = load_smooth(p + vec2(0.0, 1.0)).x;
    vec2 slope = 0.5 * vec2(right - left, above - below);
    float bulge = 4.0 * load_smooth(p).x - (left + right + below + above);

    // A slope bends the view of the tiles. A bulge gathers light, as a lens does.
    vec3 color = pool(p + 30.0 * slope) * (1.0 + clamp(6.0 * bulge, -0.4, 0.8));
    color *= 1.1 - 0.45 * distance(p / u_grid, vec2(0.35, 0.7));

    // Slopes that face the sun glint.
    color += 0.6 * smoothstep(0.005, 0.1, dot(slope, vec2(0.6, -0.8)));
    gl_FragColor = vec4(color, 1.0);
}
