precision mediump float;

uniform vec2 u_resolution;
uniform sampler2D u_picture;
uniform samplerCube u_room;

void main() {
    // Each half of the canvas gets coordinates from -1 to 1 around its own middle.
    bool is_left = gl_FragCoord.x < 0.5 * u_resolution.x;
    vec2 middle = u_resolution * vec2(is_left ? 0.25 : 0.75, 0.5);
    vec2 p = (gl_FragCoord.xy - middle) / (0.2 * u_resolution.x);

    // A 2D texture is read at a place, from (0, 0) to (1, 1).
    vec4 picture = texture2D(u_picture, p * 0.5 + 0.5);

    // A cube map is read in a direction: here, the way a mirror ball sends our gaze.
    vec3 surface = vec3(p, sqrt(max(1.0 - dot(p, p), 0.0)));
    vec4 room = textureCube(u_room, reflect(vec3(0.0, 0.0, -1.0), surface));

    vec4 color = vec4(0.05, 0.06, 0.1, 1.0);
    if (is_left && max(abs(p.x), abs(p.y)) < 1.0) color = picture;
    if (!is_left && length(p) < 1.0) color = room;
    gl_FragColor = color;
}
