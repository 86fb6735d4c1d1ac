#version 300 es
in vec3 a_position;
in vec3 a_normal;

uniform mat4 u_projection;
uniform float u_time;

out vec3 v_normal;

// A steady spin about z, then a gentle sway about y.
mat3 turn() {
    float spin = 0.2 + 0.3 * u_time;
    float sway = 0.5 * sin(0.5 * u_time + 0.4);
    mat3 about_z = mat3(cos(spin), sin(spin), 0.0, -sin(spin), cos(spin), 0.0, 0.0, 0.0, 1.0);
    mat3 about_y = mat3(cos(sway), 0.0, -sin(sway), 0.0, 1.0, 0.0, sin(sway), 0.0, cos(sway));
    return about_y * about_z;
}

void main() {
    // A position is turned and moved. A normal is a direction, so it is only turned.
    mat3 rotation = turn();
    vec3 position = rotation * a_position + vec3(0.0, 0.0, -4.0);
    v_normal = rotation * a_normal;
    gl_Position = u_projection * vec4(position, 1.0);
}
