#version 300 es
precision mediump float;

uniform vec2 u_resolution;

out vec4 fragColor;

// The area of a triangle whose corners run anticlockwise.
float area(vec2 a, vec2 b, vec2 c) {
    vec2 ab = b - a;
    vec2 ac = c - a;
    return 0.5 * (ab.x * ac.y - ab.y * ac.x);
}

void main() {
    // This pixel and the three corners, all in clip space.
    vec2 p = gl_FragCoord.xy / u_resolution * 2.0 - 1.0;
    vec2 red = vec2(-0.5, -0.5);
    vec2 green = vec2(0.5, -0.5);
    vec2 blue = vec2(0.0, 0.5);

    // A corner's weight is the share of the area that lies opposite it.
    float whole = area(red, green, blue);
    float weightR = area(p, green, blue) / whole;
    float weightG = area(red, p, blue) / whole;
    float weightB = area(red, green, p) / whole;
    fragColor = vec4(weightR, weightG, weightB, 1.0);
}
