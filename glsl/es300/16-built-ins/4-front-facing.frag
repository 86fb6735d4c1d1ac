#version 300 es
precision mediump float;

in float v_height;

out vec4 fragColor;

void main() {
    // True when this triangle's corners run anticlockwise on the canvas.
    vec3 color = gl_FrontFacing ? vec3(1.0, 0.78, 0.3) : vec3(0.7, 0.15, 0.35);
    fragColor = vec4(color * (0.75 + 0.4 * v_height), 1.0);
}
