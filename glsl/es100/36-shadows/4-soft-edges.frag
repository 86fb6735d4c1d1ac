precision highp float;

uniform vec3 u_color;
uniform vec3 u_to_sun;
uniform highp sampler2D u_map;

varying vec3 v_position;
varying vec3 v_normal;
varying vec3 v_in_map;

float sunlight(float facing) {
    float slope = sqrt(max(1.0 - facing * facing, 0.0)) / max(facing, 0.1);
    float bias = 0.0005 + 0.005 * slope; // it must cover the farthest of the texels
    float lit = 0.0;
    for (int y = -2; y <= 2; y++) {
        for (int x = -2; x <= 2; x++) {
            float nearest = texture2D(u_map, v_in_map.xy + vec2(x, y) * 2.3 / 1024.0).r;
            lit += v_in_map.z - bias <= nearest ? 1.0 : 0.0;
        }
    }
    return lit / 25.0;
}

void main() {
    vec3 normal = normalize(v_normal);
    float facing = max(dot(normal, u_to_sun), 0.0);
    bool is_in_map = all(lessThan(abs(v_in_map - 0.5), vec3(0.49)));
    float sun = facing * mix(1.0, sunlight(facing), float(is_in_map));
    vec3 color = u_color * (vec3(0.3, 0.33, 0.55) * (0.8 + 0.2 * normal.y) + vec3(1.1, 0.9, 0.55) * sun);
    float edge = smoothstep(3.0, 8.0, length(v_position.xz)); // the floor fades into the dark
    gl_FragColor = vec4(mix(color, vec3(0.05, 0.06, 0.1), edge), 1.0);
}
