#version 300 es
layout(location = 0) in vec4 a_place; // x, y, z, and the age from 0 to 1
layout(location = 1) in vec3 a_velocity;

uniform mat4 u_camera;

out vec3 v_color;
out vec2 v_corner;

void main() {
    v_color = mix(vec3(1.0, 0.55, 0.15), vec3(0.35, 0.2, 1.0), a_place.w) * (1.0 - a_place.w * a_place.w);

    // The square is stretched along the spark's path, and turned flat side to the eye.
    v_corner = 2.0 * vec2(gl_VertexID % 2, gl_VertexID / 2) - 1.0;
    vec3 ahead = transpose(u_camera)[3].xyz; // the way that the camera looks
    vec3 side = normalize(cross(a_velocity, ahead));
    vec3 corner = a_place.xyz + 0.07 * v_corner.y * a_velocity + 0.018 * v_corner.x * side;
    gl_Position = u_camera * vec4(corner, 1.0);
}
