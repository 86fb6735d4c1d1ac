precision mediump float;

varying vec3 v_color;

void main() {
    // From (0, 0) at the point's TOP left to (1, 1) at its bottom right.
    float from_highlight = distance(gl_PointCoord, vec2(0.35, 0.3));
    gl_FragColor = vec4(v_color * (1.25 - 1.3 * from_highlight), 1.0);
}
