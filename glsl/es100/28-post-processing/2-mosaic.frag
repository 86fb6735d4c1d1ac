precision highp float;

uniform sampler2D u_scene;
uniform vec2 u_resolution;

const float ROWS = 40.0;

void main() {
    // Every pixel of a tile reads the same place: the tile's centre.
    float size = u_resolution.y / ROWS;
    vec2 center = (floor(gl_FragCoord.xy / size) + 0.5) * size;
    vec3 color = texture2D(u_scene, center / u_resolution).rgb;

    // Round the tile's corners, and light it from above.
    vec2 local = (gl_FragCoord.xy - center) / size;
    float edge = length(max(abs(local) - 0.28, 0.0));
    float tile = 1.0 - smoothstep(0.14, 0.22, edge);
    gl_FragColor = vec4(color * mix(0.25, 1.05 + 0.3 * local.y, tile), 1.0);
}
