#version 300 es
precision highp float;

uniform vec2 u_resolution;

out vec4 fragColor;

void main() {
    // A floor that reaches the horizon just above the top edge.
    vec2 p = (2.0 * gl_FragCoord.xy - u_resolution) / u_resolution.y;
    vec2 ground = vec2(p.x, 2.0) * 4.0 / (1.2 - p.y);
    vec2 to_line = abs(fract(ground) - 0.5);

    // How much of the floor this pixel spans: abs(dFdx(ground)) + abs(dFdy(ground)).
    // It needs the neighbours' values too, so ask before the pixels take different branches.
    vec2 pixel = fwidth(ground);

    vec2 line;
    if (p.x < 0.0) {
        line = step(to_line, vec2(0.03)); // a fixed width on the floor
    } else {
        line = 1.0 - smoothstep(0.0, 1.5, to_line / pixel); // a fixed width on the canvas
    }

    fragColor = vec4(mix(vec3(0.08, 0.05, 0.2), vec3(1.0, 0.4, 0.8), max(line.x, line.y)), 1.0);
}
