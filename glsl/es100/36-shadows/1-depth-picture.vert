attribute vec3 a_position;

uniform mat4 u_sun_camera;
uniform mat4 u_model;

varying vec2 v_in_map;

void main() {
    gl_Position = u_sun_camera * u_model * vec4(a_position, 1.0);
    v_in_map = 0.5 + 0.5 * gl_Position.xy;
}
