#version 300 es
precision highp float;

uniform vec3 u_color;

in vec3 v_position;
in vec3 v_normal;

layout(location = 0) out vec4 color;
layout(location = 1) out vec4 normal;
layout(location = 2) out vec4 position;

void main() {
    color = vec4(u_color, 1.0);
    normal = vec4(normalize(v_normal), 1.0);
    position = vec4(v_position, 1.0);
}
