#version 300 es
in vec2 a_position;

// Every driver has room for eight varying vectors. This takes all eight.
const int BANDS = 8;
out vec4 v_bands[BANDS];

void main() {
    gl_Position = vec4(a_position, 0.0, 1.0);

    // Each holds a colour, and how far this vertex is above the band's lower edge.
    for (int i = 0; i < BANDS; i++) {
        float lower_edge = 2.0 * float(i) / float(BANDS) - 1.0;
        vec3 color = 0.55 + 0.45 * cos(2.0 * lower_edge + 0.8 * a_position.x + vec3(0.0, 2.0, 4.0));
        v_bands[i] = vec4(color, a_position.y - lower_edge);
    }
}
