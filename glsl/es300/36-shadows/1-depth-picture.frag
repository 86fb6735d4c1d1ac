#version 300 es
precision highp float;

uniform highp sampler2D u_map;

in vec2 v_in_map;

out vec4 fragColor;

void main() {
    float depth = texture(u_map, v_in_map).r;
    fragColor = vec4(vec3(1.4 * depth - 0.2), 1.0); // with more contrast
}
