precision highp float;

varying vec3 v_position;
varying vec3 v_normal;
varying vec3 v_paint;

// What one lamp adds to this fragment.
vec3 lamp(vec3 place, vec3 power, vec3 paint, vec3 normal, vec3 to_eye) {
    vec3 offset = place - v_position;
    vec3 to_light = normalize(offset);
    vec3 arriving = power / dot(offset, offset); // twice as far, a quarter as bright

    float diffuse = max(dot(normal, to_light), 0.0);
    float specular = pow(max(dot(reflect(-to_light, normal), to_eye), 0.0), 60.0);
    return arriving * diffuse * (paint + 1.5 * specular);
}

void main() {
    vec3 normal = normalize(v_normal);
    vec3 to_eye = normalize(-v_position);
    vec3 paint = pow(v_paint, vec3(2.2)); // from a screen's numbers to amounts of light

    vec3 light = 0.03 * paint;
    light += lamp(vec3(-1.8, 2.2, -1.8), vec3(12.0, 10.5, 8.5), paint, normal, to_eye);
    light += lamp(vec3(2.6, -0.6, -3.0), vec3(1.2, 2.6, 5.0), paint, normal, to_eye);
    light += lamp(vec3(-1.2, -2.6, -4.2), vec3(4.0, 0.9, 1.8), paint, normal, to_eye);

    // A glaze reflects more where it turns away from the eye.
    light += vec3(0.25, 0.35, 0.6) * pow(1.0 - clamp(dot(normal, to_eye), 0.0, 1.0), 4.0);

    gl_FragColor = vec4(pow(light, vec3(1.0 / 2.2)), 1.0); // and back to a screen's numbers
}
