precision mediump float;

uniform bool u_is_dot;

varying vec3 v_color;

void main() {
    if (u_is_dot && distance(gl_PointCoord, vec2(0.5)) > 0.5) discard;
    gl_FragColor = vec4(v_color, 1.0);
}
