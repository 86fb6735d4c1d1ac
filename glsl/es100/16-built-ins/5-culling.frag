precision mediump float;

varying float v_height;

void main() {
    // True when this triangle's corners run anticlockwise on the canvas.
    vec3 color = gl_FrontFacing ? vec3(1.0, 0.78, 0.3) : vec3(0.7, 0.15, 0.35);
    gl_FragColor = vec4(color * (0.75 + 0.4 * v_height), 1.0);
}
