#version 300 es
precision mediump float;

const int BANDS = 8;
in vec4 v_bands[BANDS];

out vec4 fragColor;

void main() {
    vec3 color = vec3(0.0);
    for (int i = 0; i < BANDS; i++) {
        if (v_bands[i].w >= 0.0) color = v_bands[i].rgb;
    }
    fragColor = vec4(color, 1.0);
}
