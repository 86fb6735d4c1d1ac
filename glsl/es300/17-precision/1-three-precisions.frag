#version 300 es
precision highp float;

uniform vec2 u_resolution;

out vec4 fragColor;

// The larger the whole part, the fewer bits are left for the fraction.
#define WHOLE 64.0

void main() {
    vec2 uv = gl_FragCoord.xy / u_resolution;
    float x = 0.9 * uv.x;

    // A sum is as precise as the variables in it. Each row adds WHOLE, then takes it off again.
    lowp float low = x;
    mediump float medium = x;
    highp float high = x;

    float height = fract(WHOLE + high);
    vec3 color = vec3(0.2, 0.78, 0.72);
    if (uv.y > 2.0 / 3.0) {
        height = fract(WHOLE + low);
        color = vec3(1.0, 0.42, 0.36);
    } else if (uv.y > 1.0 / 3.0) {
        height = fract(WHOLE + medium);
        color = vec3(1.0, 0.78, 0.3);
    }

    bool is_below = fract(3.0 * uv.y) < height;
    fragColor = vec4(is_below ? color : vec3(0.05, 0.06, 0.1), 1.0);
}
