#version 300 es
precision highp float;

uniform sampler2D u_picture;
uniform vec2 u_resolution;
uniform float u_time;

in vec2 v_texcoord;

out vec4 fragColor;

void main() {
    // Measured from the middle of the horizon, in canvas heights.
    vec2 p = (v_texcoord - vec2(0.5, 0.72)) * vec2(u_resolution.x / u_resolution.y, 1.0);

    // The closer a pixel is to the horizon, the farther away its piece of floor.
    float depth = 2.0 / max(-p.y, 0.001);
    vec2 on_floor = vec2(p.x * depth + 0.5, depth + fract(0.3 * u_time));
    vec3 tiles = texture(u_picture, on_floor).rgb;

    vec3 sky = mix(vec3(1.0, 0.78, 0.55), vec3(0.3, 0.4, 0.72), smoothstep(-0.05, 0.35, p.y));
    sky += vec3(1.0, 0.8, 0.5) * 0.5 * exp(-9.0 * length(p));
    fragColor = vec4(mix(tiles, sky, smoothstep(-0.04, 0.0, p.y)), 1.0);
}
