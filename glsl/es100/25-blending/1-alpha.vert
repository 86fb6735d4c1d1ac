attribute vec2 a_position;

uniform vec2 u_resolution;
uniform float u_time;
uniform float u_angle;

varying vec2 v_local;
varying vec3 v_color;

void main() {
    // Narrow the square, move it out from the centre, and turn it to this petal's angle.
    vec2 petal = a_position * vec2(0.48, 0.24 + 0.05 * sin(u_time)) + vec2(0.46, 0.0);
    float angle = u_angle + 0.1 * u_time;
    vec2 p = mat2(cos(angle), sin(angle), -sin(angle), cos(angle)) * petal;
    gl_Position = vec4(p * min(u_resolution.x, u_resolution.y) / u_resolution, 0.0, 1.0);

    v_local = a_position;
    v_color = 0.52 + 0.48 * cos(u_angle + vec3(0.0, 4.4, 2.6));
}
