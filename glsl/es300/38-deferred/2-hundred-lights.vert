#version 300 es
uniform mat4 u_camera;
uniform float u_time;

flat out vec3 v_lamp;
flat out vec3 v_tint;
out vec2 v_corner;

const float REACH = 1.3;

void main() {
    // The lamps lie on a sunflower's spiral, and drift round at different speeds.
    float number = float(gl_InstanceID);
    float angle = 2.4 * number + 0.3 * u_time * sin(number);
    float away = 0.45 * sqrt(number + 3.0);
    bool is_high = gl_InstanceID < 24 && gl_InstanceID % 2 == 0;
    float height = is_high ? 3.0 - 0.08 * number : 0.45 + 0.15 * sin(u_time + number);
    v_lamp = vec3(away * sin(angle), height, away * cos(angle));
    v_tint = 0.55 + 0.45 * cos(0.7 * number + vec3(0.0, 2.1, 4.2));

    // A square that faces the eye, and is large enough for all that the lamp can reach.
    v_corner = 2.0 * vec2(gl_VertexID % 2, gl_VertexID / 2) - 1.0;
    vec3 right = normalize(transpose(u_camera)[0].xyz);
    vec3 up = normalize(transpose(u_camera)[1].xyz);
    gl_Position = u_camera * vec4(v_lamp + 1.2 * REACH * (v_corner.x * right + v_corner.y * up), 1.0);
}
