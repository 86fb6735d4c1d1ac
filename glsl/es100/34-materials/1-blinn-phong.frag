precision highp float;

uniform vec3 u_color;
uniform vec3 u_eye;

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

void main() {
    vec3 normal = normalize(v_normal);
    vec3 color = vec3(0.14, 0.14, 0.24) * u_color;
    color += vec3(0.9, 0.78, 0.62) * blinn_phong(normal, normalize(vec3(-0.1, 0.6, 0.8)));
    color += vec3(0.15, 0.25, 0.5) * blinn_phong(normal, normalize(vec3(0.9, 0.3, -0.5)));
    float edge = smoothstep(3.0, 8.0, length(v_position.xz)); // the floor fades into the dark
    gl_FragColor = vec4(mix(color, vec3(0.05, 0.06, 0.1), edge), 1.0);
}
