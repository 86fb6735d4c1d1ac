#version 300 es
precision highp float;

uniform vec3 u_color;

in vec3 v_normal;

out vec4 fragColor;

void main() {
    vec3 normal = normalize(v_normal);
    float sun = max(dot(normal, normalize(vec3(-0.2, 0.8, 0.6))), 0.0);
    vec3 sky = mix(vec3(0.3, 0.24, 0.38), vec3(0.42, 0.46, 0.6), 0.5 + 0.5 * normal.y);
    fragColor = vec4(u_color * (sky + vec3(0.7, 0.63, 0.5) * sun), 1.0);
}
