#version 300 es
precision highp float;

uniform vec2 u_resolution;

out vec4 fragColor;

const vec3 EYE = vec3(0.0, 1.0, 5.0);
const float FAR = 30.0;
const vec3 TO_SUN = normalize(vec3(-0.7, 0.7, 0.45));

// How far it is from p to the nearest surface, in any direction.
float scene(vec3 p) {
    float ball = distance(p, vec3(0.0, 1.0, 0.0)) - 1.0;
    float ground = p.y;
    return min(ball, ground);
}

// How far the ray gets before it meets a surface.
float march(vec3 origin, vec3 ray) {
    float travelled = 0.0;
    for (int i = 0; i < 80; i++) {
        float room = scene(origin + ray * travelled);
        if (room < 0.001 * travelled || travelled > FAR) {
            break;
        }
        travelled += room;
    }
    return travelled;
}

// The distance grows fastest straight away from the surface.
vec3 normal_at(vec3 p) {
    vec2 e = vec2(0.002, 0.0);
    return normalize(vec3(scene(p + e.xyy), scene(p + e.yxy), scene(p + e.yyx)) - scene(p));
}

// Marches towards the sun. A hit gives 0, and a near miss gives the soft edge of a shadow.
float sunlight(vec3 p) {
    float light = 1.0;
    float travelled = 0.05;
    for (int i = 0; i < 32; i++) {
        float room = scene(p + TO_SUN * travelled);
        light = min(light, 8.0 * room / travelled);
        travelled += max(room, 0.03);
        if (light < 0.0 || travelled > 6.0) {
            break;
        }
    }
    return smoothstep(0.0, 1.0, light);
}

void main() {
    vec2 uv = (gl_FragCoord.xy - 0.5 * u_resolution) / u_resolution.y;
    vec3 ray = normalize(vec3(uv, -1.4));
    float travelled = march(EYE, ray);
    vec3 p = EYE + ray * travelled;
    vec3 normal = normal_at(p);

    vec3 paint = p.y > 0.03 ? vec3(0.85, 0.16, 0.08) : vec3(0.7, 0.48, 0.26);
    float sun = max(dot(normal, TO_SUN), 0.0) * sunlight(p);
    float sky = 0.6 + 0.4 * normal.y;
    vec3 color = paint * (vec3(1.1, 0.95, 0.75) * sun + vec3(0.16, 0.24, 0.4) * sky);

    // Haze hides the far distance, and so colours the rays that met nothing.
    vec3 haze = mix(vec3(0.85, 0.7, 0.56), vec3(0.14, 0.34, 0.75), smoothstep(0.0, 0.4, ray.y));
    color = mix(color, haze, smoothstep(5.0, 25.0, travelled));
    fragColor = vec4(pow(color, vec3(1.0 / 2.2)), 1.0);
}
