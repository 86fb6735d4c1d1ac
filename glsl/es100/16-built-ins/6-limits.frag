precision mediump float;

const int BANDS = 8;
varying vec4 v_bands[BANDS];

void main() {
    vec3 color = vec3(0.0);
    for (int i = 0; i < BANDS; i++) {
        if (v_bands[i].w >= 0.0) color = v_bands[i].rgb;
    }
    gl_FragColor = vec4(color, 1.0);
}
