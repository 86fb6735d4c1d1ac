#version 300 es
precision highp float;

in vec3 v_position;
in vec3 v_normal;
in vec3 v_paint;

out vec4 fragColor;

const vec3 TO_LIGHT = normalize(vec3(-0.5, 0.7, 0.7));

void main() {
    vec3 normal = normalize(v_normal);
    float diffuse = max(dot(normal, TO_LIGHT), 0.0);
    float specular = pow(max(dot(reflect(-TO_LIGHT, normal), normalize(-v_position)), 0.0), 8.0);
    fragColor = vec4(v_paint * (0.4 + 0.75 * diffuse) + 0.3 * specular, 1.0);
}
