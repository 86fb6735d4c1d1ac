#version 300 es
precision mediump float;

in vec2 vUv;

out vec4 fragColor;

void main() {
    fragColor = vec4(vUv.x, vUv.y, 0.0, 1.0);
}
