#version 300 es
precision mediump float;

uniform vec2 u_resolution;

out vec4 fragColor;

void main() {
    float red = gl_FragCoord.x / u_resolution.x;
    fragColor = vec4(red, 0.0, 1.0 - red, 1.0);
}
