precision mediump float;

void main() {
    // Each reaches 1 at the far edge, provided the canvas is 800 by 600.
    float r = gl_FragCoord.x / 800.0;
    float g = gl_FragCoord.y / 600.0;
    gl_FragColor = vec4(r, g, 0.0, 1.0);
}
