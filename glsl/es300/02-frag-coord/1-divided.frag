#version 300 es
precision mediump float;

out vec4 fragColor;

void main() {
    // Each reaches 1 at the far edge, provided the canvas is 800 by 600.
    float r = gl_FragCoord.x / 800.0;
    float g = gl_FragCoord.y / 600.0;
    fragColor = vec4(r, g, 0.0, 1.0);
}
