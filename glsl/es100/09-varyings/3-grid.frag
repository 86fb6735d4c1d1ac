precision mediump float;

varying vec2 vUv;

void main() {
    // How far this pixel is from the middle of its cell, across and up.
    vec2 grid = abs(fract(vUv * 10.0) - 0.5);
    float line = 1.0 - step(0.02, min(grid.x, grid.y));
    vec3 color = mix(vec3(0.1), vec3(1.0), line);
    gl_FragColor = vec4(color, 1.0);
}
