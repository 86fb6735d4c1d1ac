attribute vec3 a_position;
attribute vec3 a_normal;

uniform mat4 u_projection;
uniform float u_time;

varying vec3 v_position;
varying vec3 v_normal;
varying vec3 v_paint;

// A steady spin about z, then a gentle sway about y.
mat3 turn() {
    float spin = 0.2 + 0.3 * u_time;
    float sway = 0.5 * sin(0.5 * u_time + 0.4);
    mat3 about_z = mat3(cos(spin), sin(spin), 0.0, -sin(spin), cos(spin), 0.0, 0.0, 0.0, 1.0);
    mat3 about_y = mat3(cos(sway), 0.0, -sin(sway), 0.0, 1.0, 0.0, sin(sway), 0.0, cos(sway));
    return about_y * about_z;
}

void main() {
    mat3 rotation = turn();
    v_position = rotation * a_position + vec3(0.0, 0.0, -4.0);
    v_normal = rotation * a_normal;
    v_paint = 0.55 + 0.45 * cos(atan(a_position.y, a_position.x) + vec3(0.0, 1.6, 3.4));
    gl_Position = u_projection * vec4(v_position, 1.0);
}
