#version 300 es
precision highp float;
precision highp int; // all 32 bits; a fragment shader's integers are mediump unless it says so

uniform vec2 u_resolution;

out vec4 fragColor;

// Stirs the bits, so that neighbouring numbers give unrelated results. Overflow wraps round.
uint scramble(uint n) {
    n *= 2654435761u;
    n ^= n >> 15;
    n *= 2654435761u;
    return n ^ (n >> 13);
}

void main() {
    // Four quarters, each 64 cells high.
    uvec2 quarter = uvec2(2.0 * gl_FragCoord.xy / u_resolution);
    uvec2 cell = uvec2((gl_FragCoord.xy - 0.5 * u_resolution * vec2(quarter)) * 128.0 / u_resolution.y);

    uint value; // from 0 to 63
    switch (quarter.x + 2u * quarter.y) {
        case 2u: value = (cell.x ^ cell.y) & 63u; break;            // top left
        case 3u: value = (cell.x & cell.y) == 0u ? 63u : 0u; break; // top right
        case 0u: value = cell.x * cell.y % 64u; break;              // bottom left
        default: value = scramble(cell.x | cell.y << 16) >> 26;     // bottom right
    }

    fragColor = vec4(mix(vec3(0.1, 0.1, 0.4), vec3(1.0, 0.8, 0.3), float(value) / 63.0), 1.0);
}
