precision mediump float;

varying vec3 v_light;

void main() {
    float glow = max(1.0 - 2.0 * distance(gl_PointCoord, vec2(0.5)), 0.0);
    gl_FragColor = vec4(v_light * glow, 1.0);
}
