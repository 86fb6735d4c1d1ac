#version 300 es
precision mediump float;

in vec2 vUv;

out vec4 fragColor;

void main() {
    vec3 color = vec3(vUv.x, vUv.y, 1.0);
    fragColor = vec4(color, 1.0);
}
