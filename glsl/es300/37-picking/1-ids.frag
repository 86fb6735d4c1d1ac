#version 300 es
precision highp float;

uniform int u_id;

out vec4 fragColor;

void main() {
    // A red of 1 to 13 out of 255 would look black, so this step spreads the ids out.
    float id = float(u_id);
    fragColor = vec4(id / 13.0, mod(id, 3.0) / 3.0 + 0.2, 1.0 - id / 16.0, 1.0);
}
