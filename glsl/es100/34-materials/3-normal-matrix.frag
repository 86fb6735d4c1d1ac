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
    vec3 lit = blinn_phong(normalize(v_normal), normalize(vec3(-0.3, 0.9, 0.2)));
    gl_FragColor = vec4(0.2 * u_color + lit, 1.0);
}
