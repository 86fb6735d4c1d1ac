#version 300 es
precision mediump float;

uniform vec2 u_resolution;

out vec4 fragColor;

void main() {
    vec2 uv = gl_FragCoord.xy / u_resolution;
    float dist = distance(uv, vec2(0.5, 0.5));
    float circle = 0.0;
    if (dist < 0.15) {
        circle = 1.0;
    }
    vec3 color = vec3(circle);
    fragColor = vec4(color, 1.0);
}
