attribute vec3 a_position;

uniform mat4 u_camera;
uniform mat4 u_model;

void main() {
    gl_Position = u_camera * u_model * vec4(a_position, 1.0);
}
