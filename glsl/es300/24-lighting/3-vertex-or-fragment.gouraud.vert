#version 300 es
in vec3 a_position;
in vec3 a_normal;

uniform mat4 u_projection;
uniform float u_time;

out vec3 v_color;

vec3 phong(vec3 position, vec3 normal) {
    vec3 to_light = normalize(vec3(sin(0.7 * u_time - 0.75), 0.6, 0.8));
    vec3 to_eye = normalize(-position); // the eye is at the origin
    vec3 bounce = reflect(-to_light, normal);

    float diffuse = max(dot(normal, to_light), 0.0);
    float specular = pow(max(dot(bounce, to_eye), 0.0), 40.0);
    return vec3(0.1, 0.55, 0.75) * (0.2 + 0.9 * diffuse) + vec3(0.9) * specular;
}

void main() {
    vec3 position = a_position + vec3(0.0, 0.0, -4.0);
    v_color = phong(position, a_normal);
    gl_Position = u_projection * vec4(position, 1.0);
}
