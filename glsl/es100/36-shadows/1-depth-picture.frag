precision highp float;

uniform highp sampler2D u_map;

varying vec2 v_in_map;

void main() {
    float depth = texture2D(u_map, v_in_map).r;
    gl_FragColor = vec4(vec3(1.4 * depth - 0.2), 1.0); // with more contrast
}
