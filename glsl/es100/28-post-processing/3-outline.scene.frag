precision highp float;

varying vec3 v_position;
varying vec3 v_normal;
varying vec3 v_paint;

const vec3 TO_LIGHT = normalize(vec3(-0.5, 0.7, 0.7));

void main() {
    vec3 normal = normalize(v_normal);
    float diffuse = max(dot(normal, TO_LIGHT), 0.0);
    float specular = pow(max(dot(reflect(-TO_LIGHT, normal), normalize(-v_position)), 0.0), 8.0);
    gl_FragColor = vec4(v_paint * (0.4 + 0.75 * diffuse) + 0.3 * specular, 1.0);
}
