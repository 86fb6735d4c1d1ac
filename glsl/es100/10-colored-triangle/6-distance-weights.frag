precision mediump float;

void main() {
    // A guess at the blend: the nearer a corner, the greater its weight.
    float distToRed = distance(gl_FragCoord.xy, vec2(100.0, 300.0));
    float distToGreen = distance(gl_FragCoord.xy, vec2(500.0, 300.0));
    float distToBlue = distance(gl_FragCoord.xy, vec2(300.0, 100.0));
    float weightR = 1.0 / (distToRed + 0.1);
    float weightG = 1.0 / (distToGreen + 0.1);
    float weightB = 1.0 / (distToBlue + 0.1);
    gl_FragColor = vec4(weightR, weightG, weightB, 1.0);
}
