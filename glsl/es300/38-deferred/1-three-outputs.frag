#version 300 es
precision highp float;

uniform sampler2D u_colors;
uniform highp sampler2D u_normals;
uniform highp sampler2D u_positions;

in float v_across;

out vec4 fragColor;

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec3 color = texelFetch(u_colors, pixel, 0).rgb;
    vec3 normal = texelFetch(u_normals, pixel, 0).xyz;
    vec3 position = texelFetch(u_positions, pixel, 0).xyz;

    vec3 shown = v_across < -0.2 ? color : v_across < 0.25 ? 0.5 + 0.5 * normal : 0.5 + position / 6.0;
    fragColor = vec4(shown, 1.0);
}
