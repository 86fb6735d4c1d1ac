precision mediump float;

// A point has one vertex, so there is nothing to blend: every pixel of it gets the same value.
varying vec3 v_color;

void main() {
    gl_FragColor = vec4(v_color, 1.0);
}
