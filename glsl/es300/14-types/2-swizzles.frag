#version 300 es
precision mediump float;

uniform vec2 u_resolution;

out vec4 fragColor;

void main() {
    // Arithmetic works on each component: this makes three columns and two rows.
    vec2 grid = gl_FragCoord.xy / u_resolution * vec2(3, 2);
    vec2 cell = floor(grid);
    vec2 uv = grid - cell;

    // The same sunset in every cell. .s and .t are other names for .x and .y.
    vec3 color = mix(vec3(1.0, 0.5, 0.2), vec3(0.3, 0.1, 0.5), uv.t);
    vec2 cell_size = u_resolution / vec2(3, 2);
    float from_sun = length((uv.st - 0.5) * cell_size) / cell_size.y;
    color = mix(vec3(1.0, 0.9, 0.4), color, smoothstep(0.2, 0.21, from_sun));
    float hills = 0.3 + 0.05 * sin(uv.s * 9.0);
    color *= mix(0.3, 1.0, smoothstep(hills, hills + 0.01, uv.t));

    // A swizzle reads components in any order...
    if (cell.x == 1.0) color = color.gbr;
    if (cell.x == 2.0) color = color.brg;
    // ...and writes them too: the bottom row swaps red and blue.
    if (cell.y == 0.0) color.rb = color.br;

    // A constructor takes any mix of vectors and scalars that adds up to its size.
    fragColor = vec4(color.rgb, 1.0);
}
