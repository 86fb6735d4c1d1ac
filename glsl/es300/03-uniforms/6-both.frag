#version 300 es
precision mediump float;

uniform vec2 u_resolution;

out vec4 fragColor;

void main() {
    vec2 uv = gl_FragCoord.xy / u_resolution;
    vec3 color = vec3(uv.x * uv.y, 1.0 - uv.y, 1.0 - uv.x);
    fragColor = vec4(color, 1.0);
}
