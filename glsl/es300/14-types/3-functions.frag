#version 300 es
precision mediump float;

uniform vec2 u_resolution;

out vec4 fragColor;

// Known when the shader is compiled, and never changed.
const vec3 INK = vec3(0.1, 0.1, 0.15);
const vec3 FUR = vec3(0.95); // one number fills every component

struct Disc {
    vec2 center;
    float radius;
};

// An ordinary parameter is a copy, and the result comes back through return.
float coverage(Disc disc, vec2 p) {
    return 1.0 - smoothstep(disc.radius - 0.01, disc.radius, distance(p, disc.center));
}

// An inout parameter is copied back, so this changes the caller's variable.
void paint(inout vec3 color, vec2 p, Disc disc, vec3 fill) {
    color = mix(color, fill, coverage(disc, p));
}

void main() {
    vec2 p = (2.0 * gl_FragCoord.xy - u_resolution) / u_resolution.y;
    p.x = abs(p.x); // the left half mirrors the right

    vec3 color = vec3(0.45, 0.75, 0.55);
    paint(color, p, Disc(vec2(0.55,  0.5),  0.27), INK);                  // ear
    paint(color, p, Disc(vec2(0.0,  -0.08), 0.75), FUR);                  // head
    paint(color, p, Disc(vec2(0.47, -0.33), 0.12), vec3(1.0, 0.7, 0.7));  // cheek
    paint(color, p, Disc(vec2(0.3,   0.0),  0.19), INK);                  // patch
    paint(color, p, Disc(vec2(0.26,  0.04), 0.06), FUR);                  // eye
    paint(color, p, Disc(vec2(0.09, -0.38), 0.11), INK);                  // mouth...
    paint(color, p, Disc(vec2(0.09, -0.34), 0.12), FUR);                  // ...mostly covered again
    paint(color, p, Disc(vec2(0.0,  -0.28), 0.09), INK);                  // nose
    fragColor = vec4(color, 1.0);
}
