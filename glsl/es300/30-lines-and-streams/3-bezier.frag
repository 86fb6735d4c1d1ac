#version 300 es
precision mediump float;

uniform bool u_is_dot;

in vec3 v_color;

out vec4 fragColor;

void main() {
    if (u_is_dot && distance(gl_PointCoord, vec2(0.5)) > 0.5) discard;
    fragColor = vec4(v_color, 1.0);
}
