precision highp float;

uniform vec3 u_color;

varying vec3 v_position;
varying vec3 v_normal;

// From a screen's numbers to amounts of light, by the sRGB standard.
vec3 to_linear(vec3 color) {
    return mix(color / 12.92, pow((color + 0.055) / 1.055, vec3(2.4)), step(0.04045, color));
}

vec3 to_screen(vec3 light) {
    return mix(light * 12.92, 1.055 * pow(light, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, light));
}

// Any amount of light, brought below 1. Dim light stays nearly as it is.
vec3 tone_map(vec3 light) {
    return 1.0 - exp(-light);
}

void main() {
    vec3 normal = normalize(v_normal);
    vec3 light = vec3(0.05, 0.06, 0.12);
    light += vec3(5.0, 4.7, 4.2) * max(dot(normal, normalize(vec3(-0.3, 0.7, 0.6))), 0.0);
    light *= to_linear(u_color);

    gl_FragColor = vec4(to_screen(v_position.x < 0.0 ? min(light, 1.0) : tone_map(light)), 1.0);
}
