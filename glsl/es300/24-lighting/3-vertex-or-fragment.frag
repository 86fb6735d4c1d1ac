#version 300 es
precision highp float;

uniform float u_time;

in vec3 v_position;
in vec3 v_normal;

out vec4 fragColor;

vec3 phong(vec3 position, vec3 normal) {
    vec3 to_light = normalize(vec3(sin(0.7 * u_time - 0.75), 0.6, 0.8));
    vec3 to_eye = normalize(-position); // the eye is at the origin
    vec3 bounce = reflect(-to_light, normal);

    float diffuse = max(dot(normal, to_light), 0.0);
    float specular = pow(max(dot(bounce, to_eye), 0.0), 40.0);
    return vec3(0.1, 0.55, 0.75) * (0.2 + 0.9 * diffuse) + vec3(0.9) * specular;
}

void main() {
    // Between two vertices, a blended normal is shorter than 1.
    fragColor = vec4(phong(v_position, normalize(v_normal)), 1.0);
}
