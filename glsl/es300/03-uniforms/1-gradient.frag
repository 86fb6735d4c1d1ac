#version 300 es
precision mediump float;

uniform vec2 u_resolution;

out vec4 fragColor;

void main() {
    // From (0, 0) at the bottom left to (1, 1) at the top right, at any size.
    vec2 uv = gl_FragCoord.xy / u_resolution;
    vec3 color = vec3(uv.x, uv.y, 1.0 - uv.x);
    fragColor = vec4(color, 1.0);
}
