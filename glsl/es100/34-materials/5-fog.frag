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

const vec3 FOG = vec3(0.85, 0.72, 0.72);

void main() {
    vec3 lit = blinn_phong(normalize(v_normal), normalize(vec3(-0.5, 0.45, 0.7)));
    vec3 color = vec3(0.3, 0.28, 0.42) * u_color + vec3(0.8, 0.68, 0.55) * lit;

    // The fog starts 7 units from the eye. From there, each unit lets through the same share.
    float clear = exp(-0.2 * max(distance(u_eye, v_position) - 7.0, 0.0));
    gl_FragColor = vec4(mix(FOG, color, clear), 1.0);
}
