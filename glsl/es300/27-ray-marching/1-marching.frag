#version 300 es
precision highp float;

uniform vec2 u_resolution;

out vec4 fragColor;

const vec3 EYE = vec3(0.0, 1.0, 5.0);
const float FAR = 30.0;

// How far it is from p to the nearest surface, in any direction.
float scene(vec3 p) {
    float ball = distance(p, vec3(0.0, 1.0, 0.0)) - 1.0;
    float ground = p.y;
    return min(ball, ground);
}

void main() {
    vec2 uv = (gl_FragCoord.xy - 0.5 * u_resolution) / u_resolution.y;
    vec3 ray = normalize(vec3(uv, -1.4));

    float travelled = 0.0;
    float strides = 0.0;
    for (int i = 0; i < 80; i++) {
        float room = scene(EYE + ray * travelled);
        if (room < 0.001 * travelled || travelled > FAR) {
            break;
        }
        travelled += room; // nothing is nearer than this, so the stride is safe
        strides += 1.0;
    }

    // Few strides are dark blue. More glow red, then yellow.
    float effort = strides / 50.0;
    fragColor = vec4(1.9 * effort, 1.1 * effort * effort, 0.2 + 0.6 * effort * (1.0 - effort), 1.0);
}
