precision mediump float;

varying vec2 vUv;

void main() {
    vec3 color = vec3(vUv.x, vUv.y, 1.0);
    gl_FragColor = vec4(color, 1.0);
}
