precision highp float;

uniform samplerCube u_world;
uniform vec2 u_resolution;
uniform float u_time;

varying vec2 v_texcoord;

const float RADIUS = 0.3;

// The colour in a direction, for a viewer who slowly turns around.
vec3 look(vec3 direction) {
    float c = cos(0.15 * u_time);
    float s = sin(0.15 * u_time);
    direction.xz = mat2(c, s, -s, c) * direction.xz;
    return textureCube(u_world, direction).rgb;
}

void main() {
    vec2 p = (v_texcoord - 0.5) * vec2(u_resolution.x / u_resolution.y, 1.0);
    vec3 ray = normalize(vec3(p, -0.9));

    // Which way the ball's surface faces here: at us in the middle, sideways at the rim.
    vec2 across = (p - vec2(-0.1, 0.04)) / RADIUS;
    vec3 normal = normalize(vec3(across, sqrt(max(1.0 - dot(across, across), 0.0))));
    vec3 mirror = look(reflect(vec3(0.0, 0.0, -1.0), normal));

    float pixel = 1.0 / (RADIUS * u_resolution.y);
    float outside = smoothstep(1.0 - pixel, 1.0 + pixel, length(across));
    gl_FragColor = vec4(mix(mirror * (0.8 + 0.3 * normal.z), look(ray), outside), 1.0);
}
