precision highp float;

uniform vec3 u_color;
uniform sampler2D u_image;

varying vec3 v_normal;
varying vec2 v_uv;

void main() {
    vec3 paint = u_color * texture2D(u_image, v_uv).rgb;
    float sun = max(dot(normalize(v_normal), normalize(vec3(-0.2, 0.7, 0.7))), 0.0);
    gl_FragColor = vec4(paint * (vec3(0.45, 0.48, 0.6) + vec3(0.65, 0.6, 0.45) * sun), 1.0);
}
