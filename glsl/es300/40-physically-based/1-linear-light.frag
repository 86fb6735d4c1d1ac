#version 300 es
precision highp float;

uniform vec3 u_color;

in vec3 v_position;
in vec3 v_normal;

out vec4 fragColor;

// From a screen's numbers to amounts of light, by the sRGB standard.
vec3 to_linear(vec3 color) {
    return mix(color / 12.92, pow((color + 0.055) / 1.055, vec3(2.4)), step(0.04045, color));
}

vec3 to_screen(vec3 light) {
    return mix(light * 12.92, 1.055 * pow(light, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, light));
}

void main() {
    vec3 normal = normalize(v_normal);
    vec3 light = vec3(0.02, 0.025, 0.05);
    light += vec3(1.0, 0.95, 0.85) * max(dot(normal, normalize(vec3(-0.3, 0.7, 0.6))), 0.0);

    vec3 careless = u_color * light;
    vec3 right = to_screen(to_linear(u_color) * light);
    fragColor = vec4(v_position.x < 0.0 ? careless : right, 1.0);
}
