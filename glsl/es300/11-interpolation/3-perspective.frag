#version 300 es
precision mediump float;

in vec2 vUv;

out vec4 fragColor;

void main() {
    vec2 tile = floor(vUv * 8.0);
    float odd = mod(tile.x + tile.y, 2.0);
    fragColor = vec4(vec3(0.2 + 0.6 * odd), 1.0);
}
