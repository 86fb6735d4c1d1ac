precision highp float;

uniform vec3 u_color;
uniform vec3 u_eye;
uniform float u_time;
uniform sampler2D u_normals;

varying vec3 v_position;
varying vec3 v_normal;

// How much of one light goes to the eye.
vec3 blinn_phong(vec3 normal, vec3 to_light) {
    vec3 to_eye = normalize(u_eye - v_position);
    vec3 halfway = normalize(to_light + to_eye);
    float facing = max(dot(normal, to_light), 0.0);
    float shine = pow(max(dot(normal, halfway), 0.0), 80.0);
    return (u_color + vec3(0.9) * shine) * facing;
}

vec3 bumped(vec3 normal) {
    // On the floor, the map's right is +x, its up is -z, and out of it is +y.
    mat3 map_to_world = mat3(vec3(1.0, 0.0, 0.0), vec3(0.0, 0.0, -1.0), vec3(0.0, 1.0, 0.0));
    vec3 stored = texture2D(u_normals, vec2(v_position.x, -v_position.z) / 2.5).rgb;
    bool is_floor = v_position.y < 0.001;
    return is_floor ? map_to_world * (2.0 * stored - 1.0) : normal;
}

void main() {
    vec3 normal = normalize(bumped(v_normal));
    vec3 lamp = vec3(3.0 * sin(0.6 * u_time - 0.3), 1.7, 3.0 * cos(0.6 * u_time - 0.3)) - v_position;
    vec3 color = vec3(0.1, 0.12, 0.22) * u_color;
    color += vec3(11.0, 8.5, 6.0) / (5.0 + dot(lamp, lamp)) * blinn_phong(normal, normalize(lamp));
    float edge = smoothstep(3.0, 8.0, length(v_position.xz)); // the floor fades into the dark
    gl_FragColor = vec4(mix(color, vec3(0.05, 0.06, 0.1), edge), 1.0);
}
