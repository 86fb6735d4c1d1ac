#version 300 es
precision highp float;

uniform int u_id;

out vec4 fragColor;

void main() {
    fragColor = vec4(float(u_id) / 255.0, 0.0, 0.0, 1.0);
}
