#version 300 es
precision mediump float;

in vec3 v_normal;

out vec4 fragColor;

const vec3 TO_LIGHT = normalize(vec3(-0.6, 0.7, 0.6));
const vec3 SUNLIGHT = vec3(0.9, 0.95, 0.7);
const vec3 AMBIENT = vec3(0.22, 0.22, 0.45);
const vec3 CLAY = vec3(0.95, 0.58, 0.45);

void main() {
    vec3 normal = normalize(v_normal);
    float diffuse = max(dot(normal, TO_LIGHT), 0.0);
    fragColor = vec4(CLAY * (AMBIENT + SUNLIGHT * diffuse), 1.0);
}
