precision mediump float;

varying vec3 v_color;

void main() {
    // On a face one channel is 0 or 1. Along an edge two are: lighten those pixels.
    vec3 at_end = smoothstep(0.47, 0.48, abs(v_color - 0.5));
    float edge = clamp(at_end.r + at_end.g + at_end.b - 1.0, 0.0, 1.0);
    gl_FragColor = vec4(mix(v_color, vec3(1.0), 0.6 * edge), 1.0);
}
