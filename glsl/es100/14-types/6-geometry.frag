precision mediump float;

uniform vec2 u_resolution;

void main() {
    vec2 p = 1.2 * (2.0 * gl_FragCoord.xy - u_resolution) / u_resolution.y;

    // length: how far from the origin. The globe is everything within 1.
    float radius = length(p);
    vec3 surface = vec3(p, sqrt(max(1.0 - radius * radius, 0.0)));

    // normalize: the same direction, at length 1. That puts both towns on the globe.
    vec3 home = normalize(vec3(-0.6, -0.1, 0.8));
    vec3 away = normalize(vec3(0.4, 0.6, 0.7));

    // cross: at right angles to both. The route runs round the globe at right angles to that.
    vec3 axis = normalize(cross(home, away));
    float off_route = abs(dot(surface, axis));
    vec3 color = mix(vec3(1.0, 0.8, 0.3), vec3(0.2, 0.5, 0.95), smoothstep(0.015, 0.025, off_route));

    // distance: the length of a difference.
    float from_town = min(distance(surface, home), distance(surface, away));
    color = mix(vec3(1.0, 0.35, 0.3), color, smoothstep(0.08, 0.09, from_town));

    // dot: 1 where the surface faces the sun, 0 where it is edge on, negative beyond.
    vec3 sun = normalize(vec3(-0.5, 0.5, 0.7));
    color *= 0.2 + 0.8 * max(dot(surface, sun), 0.0);

    gl_FragColor = vec4(mix(color, vec3(0.05, 0.06, 0.1), smoothstep(0.99, 1.0, radius)), 1.0);
}
