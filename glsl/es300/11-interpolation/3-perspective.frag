#version 300 es
precision mediump float;

in vec2 vUv;

out vec4 fragColor;

void main() {
    // On the very edge, rounding can leave vUv a hair outside 0 to 1.
    vec2 tile = clamp(floor(vUv * 8.0), 0.0, 7.0);
    float odd = mod(tile.x + tile.y, 2.0);
    fragColor = vec4(vec3(0.2 + 0.6 * odd), 1.0);
}
