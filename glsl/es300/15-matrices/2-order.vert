#version 300 es
in vec2 a_position;

uniform vec2 u_resolution;
uniform mat3 u_matrix;

out vec2 v_position;

void main() {
    // The extra 1.0 adds the third column once, and that is what moves the tile.
    vec3 moved = u_matrix * vec3(a_position, 1.0);

    // Eight units fit in the canvas's height.
    gl_Position = vec4(0.25 * moved.xy * u_resolution.y / u_resolution, 0.0, 1.0);
    v_position = a_position;
}
