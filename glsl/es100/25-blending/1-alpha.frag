precision mediump float;

varying vec2 v_local;
varying vec3 v_color;

void main() {
    // The petal lies between two parabolas. In the rest of the square, alpha is 0.
    float inside = 1.0 - v_local.x * v_local.x - abs(v_local.y);
    float alpha = 0.5 * smoothstep(0.0, 0.03, inside);
    gl_FragColor = vec4(v_color, alpha);
}
