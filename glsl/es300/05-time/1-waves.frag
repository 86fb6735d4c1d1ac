#version 300 es
precision mediump float;

uniform vec2 u_resolution;
uniform float u_time;

out vec4 fragColor;

void main() {
    vec2 uv = gl_FragCoord.xy / u_resolution;
    // 6.28318 is one full turn, so each wave repeats once for each unit of uv.
    float r = 0.5 + 0.5 * sin(u_time + uv.x * 6.28318);
    float g = 0.5 + 0.5 * sin(u_time * 0.8 + uv.y * 6.28318);
    float b = 0.5 + 0.5 * sin(u_time * 1.2 + length(uv) * 6.28318);
    vec3 color = vec3(r, g, b);
    fragColor = vec4(color, 1.0);
}
