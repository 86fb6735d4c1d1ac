#version 300 es
precision mediump float;

in vec3 v_normal;

out vec4 fragColor;

void main() {
    fragColor = vec4(vec3(0.16, 0.2, 0.38) * (1.0 + 0.5 * normalize(v_normal).y), 1.0);
}
