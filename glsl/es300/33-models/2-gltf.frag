#version 300 es
precision highp float;

uniform vec3 u_color;
uniform sampler2D u_image;

in vec3 v_normal;
in vec2 v_uv;

out vec4 fragColor;

void main() {
    vec3 paint = u_color * texture(u_image, v_uv).rgb;
    float sun = max(dot(normalize(v_normal), normalize(vec3(-0.2, 0.7, 0.7))), 0.0);
    fragColor = vec4(paint * (vec3(0.45, 0.48, 0.6) + vec3(0.65, 0.6, 0.45) * sun), 1.0);
}
