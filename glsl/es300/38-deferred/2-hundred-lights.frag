#version 300 es
precision highp float;

uniform sampler2D u_colors;
uniform highp sampler2D u_normals;
uniform highp sampler2D u_positions;

flat in vec3 v_lamp;
flat in vec3 v_tint;
in vec2 v_corner;

out vec4 fragColor;

const float REACH = 1.3;

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec3 color = texelFetch(u_colors, pixel, 0).rgb;
    vec3 normal = texelFetch(u_normals, pixel, 0).xyz;
    vec3 position = texelFetch(u_positions, pixel, 0).xyz;

    vec3 to_lamp = v_lamp - position;
    float near = max(1.0 - length(to_lamp) / REACH, 0.0);
    float facing = max(dot(normal, normalize(to_lamp)), 0.0);
    float bulb = 1.0 - smoothstep(0.006, 0.022, length(v_corner));
    fragColor = vec4(v_tint * (2.4 * color * facing * near * near + 1.5 * bulb), 0.0);
}
