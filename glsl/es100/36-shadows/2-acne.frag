precision highp float;

uniform vec3 u_color;
uniform vec3 u_to_sun;
uniform highp sampler2D u_map;

varying vec3 v_position;
varying vec3 v_normal;
varying vec3 v_in_map;

// 1 if nothing is nearer to the sun than this fragment is, and else 0.
float sunlight() {
    float nearest = texture2D(u_map, v_in_map.xy).r;
    return v_in_map.z <= nearest ? 1.0 : 0.0;
}

void main() {
    vec3 normal = normalize(v_normal);
    float facing = max(dot(normal, u_to_sun), 0.0);
    bool is_in_map = all(lessThan(abs(v_in_map - 0.5), vec3(0.49)));
    float sun = facing * mix(1.0, sunlight(), float(is_in_map));
    vec3 color = u_color * (vec3(0.3, 0.33, 0.55) * (0.8 + 0.2 * normal.y) + vec3(1.1, 0.9, 0.55) * sun);
    float edge = smoothstep(3.0, 8.0, length(v_position.xz)); // the floor fades into the dark
    gl_FragColor = vec4(mix(color, vec3(0.05, 0.06, 0.1), edge), 1.0);
}
