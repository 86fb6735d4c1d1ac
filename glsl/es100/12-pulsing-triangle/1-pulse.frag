precision mediump float;

varying vec2 vTexCoord;

uniform float uTime;

void main() {
    vec2 center = vec2(0.5, 0.5);
    float dist = distance(vTexCoord, center);

    vec3 color1 = vec3(1.0, 0.2, 0.2); // red
    vec3 color2 = vec3(0.2, 0.2, 1.0); // blue

    // Every pixel swings between the two, and those further out are further along.
    float mixFactor = 0.5 + 0.5 * sin(uTime + dist * 3.0);
    vec3 finalColor = mix(color1, color2, mixFactor);
    gl_FragColor = vec4(finalColor, 1.0);
}
