precision mediump float;

uniform vec2 u_resolution;

void main() {
    vec2 uv = gl_FragCoord.xy / u_resolution;

    // One question, "how far across is this pixel?", answered in each of the three types.
    float across = uv.x;
    int eighth = int(uv.x * 8.0); // the fraction is dropped: 0, 1, ... 7
    bool is_right = uv.x > 5e-1;  // 5e-1 is 0.5

    // A colour is made of floats, and nothing becomes a float unless you say so.
    float shade;
    if (uv.y > 2.0 / 3.0) {
        shade = across;
    } else if (uv.y > 1.0 / 3.0) {
        shade = float(eighth) / 7.0;
    } else {
        shade = float(is_right); // false is 0.0 and true is 1.0
    }

    gl_FragColor = vec4(mix(vec3(0.1, 0.1, 0.4), vec3(1.0, 0.8, 0.3), shade), 1.0);
}
