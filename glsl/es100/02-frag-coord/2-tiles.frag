precision mediump float;

void main() {
    // Which column and row of 50-pixel tiles this pixel is in.
    vec2 tile = floor(gl_FragCoord.xy / 50.0);
    // 0 where column + row is even, 1 where it is odd.
    float odd = mod(tile.x + tile.y, 2.0);
    gl_FragColor = vec4(vec3(0.2 + 0.6 * odd), 1.0);
}
