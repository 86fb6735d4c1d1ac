precision mediump float;

varying vec3 v_color;

void main() {
    // The corners write nothing, so whatever was drawn there before stays.
    if (distance(gl_PointCoord, vec2(0.5)) > 0.5) discard;

    float from_highlight = distance(gl_PointCoord, vec2(0.35, 0.3));
    gl_FragColor = vec4(v_color * (1.25 - 1.3 * from_highlight), 1.0);
}
