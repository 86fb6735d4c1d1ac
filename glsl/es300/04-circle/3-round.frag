#version 300 es
precision mediump float;

uniform vec2 u_resolution;

out vec4 fragColor;

void main() {
    // Measured from the middle, and in one unit both ways: the height of the canvas.
    vec2 position = (gl_FragCoord.xy - 0.5 * u_resolution) / u_resolution.y;
    float dist = length(position);
    // The smaller edge goes first. Subtracting from 1 turns the rise into a fall.
    float circle = 1.0 - smoothstep(0.14, 0.15, dist);
    vec3 color = vec3(circle);
    fragColor = vec4(color, 1.0);
}
