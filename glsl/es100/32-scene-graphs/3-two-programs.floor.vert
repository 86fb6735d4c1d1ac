attribute vec3 a_position;

uniform mat4 u_camera;
uniform mat4 u_model;

varying vec3 v_position;

void main() {
    v_position = (u_model * vec4(a_position, 1.0)).xyz;
    gl_Position = u_camera * vec4(v_position, 1.0);
}
