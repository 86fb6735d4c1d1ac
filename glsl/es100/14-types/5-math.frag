precision mediump float;

uniform vec2 u_resolution;

// The nine graphs, in reading order.
float graph(int index, float x) {
    if (index == 0) return sin(x);
    if (index == 1) return cos(x);
    if (index == 2) return tan(x);
    if (index == 3) return abs(x);
    if (index == 4) return floor(x);
    if (index == 5) return ceil(x);
    if (index == 6) return mod(x, 2.0);
    if (index == 7) return clamp(x, -1.0, 2.0);
    return mix(-1.0, 0.5, x);
}

void main() {
    vec2 grid = 3.0 * gl_FragCoord.xy / u_resolution;
    int index = int(grid.x) + 3 * (2 - int(grid.y));
    vec2 p = (fract(grid) - 0.5) * vec2(8.8, 6.6);

    // Graph paper from (-4, -3) to (4, 3), with a line at each whole number.
    vec2 to_line = abs(p - floor(p + 0.5));
    vec3 color = vec3(0.12, 0.14, 0.22);
    if (min(to_line.x, to_line.y) < 0.03) color += 0.07;
    if (min(abs(p.x), abs(p.y)) < 0.03) color += 0.3;

    // Fill from the x axis to the graph: gold above the axis and teal below.
    float y = graph(index, p.x);
    if (p.y > 0.0 && p.y < y) color = mix(color, vec3(1.0, 0.78, 0.3), 0.8);
    if (p.y < 0.0 && p.y > y) color = mix(color, vec3(0.2, 0.78, 0.72), 0.8);

    if (abs(p.x) > 4.0 || abs(p.y) > 3.0) color = vec3(0.05, 0.06, 0.1);
    gl_FragColor = vec4(color, 1.0);
}
