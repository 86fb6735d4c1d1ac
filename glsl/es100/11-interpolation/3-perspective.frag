precision mediump float;

varying vec2 vUv;

void main() {
    vec2 tile = floor(vUv * 8.0);
    float odd = mod(tile.x + tile.y, 2.0);
    gl_FragColor = vec4(vec3(0.2 + 0.6 * odd), 1.0);
}
