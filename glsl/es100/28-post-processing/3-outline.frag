precision highp float;

uniform sampler2D u_scene;
uniform vec2 u_resolution;

// The scene's colour, some way from this pixel.
vec3 neighbor(float x, float y) {
    float reach = max(u_resolution.y / 300.0, 1.0);
    return texture2D(u_scene, (gl_FragCoord.xy + reach * vec2(x, y)) / u_resolution).rgb;
}

void main() {
    // The Sobel filter: the right side minus the left, and the top minus the bottom.
    vec3 rising = neighbor(1.0, 1.0) - neighbor(-1.0, -1.0);
    vec3 falling = neighbor(1.0, -1.0) - neighbor(-1.0, 1.0);
    vec3 across = 2.0 * (neighbor(1.0, 0.0) - neighbor(-1.0, 0.0)) + rising + falling;
    vec3 up = 2.0 * (neighbor(0.0, 1.0) - neighbor(0.0, -1.0)) + rising - falling;
    float edge = smoothstep(0.5, 0.9, sqrt(dot(across, across) + dot(up, up)));

    // A pale wash of the scene's colours, hatched where it is dark, with ink on the edges.
    vec3 color = neighbor(0.0, 0.0);
    float darkness = 1.0 - max(color.r, max(color.g, color.b));
    float lines = 0.5 + 0.5 * sin(0.9 * (gl_FragCoord.x - gl_FragCoord.y));
    float hatching = 0.3 * smoothstep(0.0, 0.4, 1.4 * darkness - 0.3 - lines);
    vec3 wash = mix(vec3(1.0, 0.97, 0.9), 1.25 * color, 0.55);
    gl_FragColor = vec4(mix(wash, vec3(0.1, 0.08, 0.16), max(edge, hatching)), 1.0);
}
