#version 300 es
in vec2 a_position;

uniform vec2 u_resolution;
uniform float u_time;

out vec2 v_local;

void main() {
    float angle = 0.02 + 0.03 * u_time;
    vec2 p = mat2(cos(angle), sin(angle), -sin(angle), cos(angle)) * a_position;
    gl_Position = vec4(p * min(u_resolution.x, u_resolution.y) / u_resolution, 0.0, 1.0);
    v_local = a_position;
}
