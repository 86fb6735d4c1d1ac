precision highp float;

uniform vec3 u_color;
uniform vec3 u_eye;
uniform float u_time;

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

vec3 spot(vec3 normal, float angle) {
    vec3 lamp = vec3(3.0 * sin(angle), 5.0, 3.0 * cos(angle));
    vec3 aim = normalize(vec3(1.1 * sin(angle + 0.6), 0.0, 1.1 * cos(angle + 0.6)) - lamp);
    vec3 to_light = normalize(lamp - v_position);

    // A wider angle has a smaller cosine, so the outer edge comes first.
    float cone = smoothstep(cos(radians(23.0)), cos(radians(20.0)), dot(-to_light, aim));
    return cone * blinn_phong(normal, to_light);
}

void main() {
    vec3 normal = normalize(v_normal);
    vec3 color = vec3(0.1, 0.1, 0.17) * u_color;
    color += vec3(1.0, 0.3, 0.3) * spot(normal, 0.4 * u_time + 0.6);
    color += vec3(0.25, 0.85, 0.4) * spot(normal, 0.4 * u_time + 2.7);
    color += vec3(0.25, 0.35, 1.0) * spot(normal, 0.4 * u_time + 4.8);
    float edge = smoothstep(3.0, 8.0, length(v_position.xz)); // the floor fades into the dark
    gl_FragColor = vec4(mix(color, vec3(0.05, 0.06, 0.1), edge), 1.0);
}
