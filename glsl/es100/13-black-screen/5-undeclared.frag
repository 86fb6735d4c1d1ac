precision mediump float;

void main() {
    float red = gl_FragCoord.x / u_resolution.x;
    gl_FragColor = vec4(red, 0.0, 1.0 - red, 1.0);
}
