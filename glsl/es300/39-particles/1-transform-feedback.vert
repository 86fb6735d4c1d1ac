#version 300 es
layout(location = 0) in vec4 a_place; // x, y, z, and the age from 0 to 1
layout(location = 1) in vec3 a_velocity;

uniform mat4 u_camera;

out vec3 v_color;

void main() {
    v_color = mix(vec3(1.0, 0.55, 0.15), vec3(0.35, 0.2, 1.0), a_place.w) * (1.0 - a_place.w * a_place.w);
    v_color *= 0.5 + 0.1 * length(a_velocity);
    gl_Position = u_camera * vec4(a_place.xyz, 1.0);
    gl_PointSize = 6.0;
}
