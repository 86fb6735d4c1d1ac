precision highp float;

uniform vec2 u_resolution;
uniform float u_time;

const float FAR = 30.0;
const vec3 TO_SUN = normalize(vec3(-0.7, 0.7, 0.45));

// Like min, but where the two are within k of each other it fills in the crease between them.
float melt(float a, float b, float k) {
    float overlap = max(k - abs(a - b), 0.0);
    return min(a, b) - overlap * overlap / (4.0 * k);
}

float scene(vec3 p) {
    float t = 0.6 * u_time;
    float ring = length(vec2(length(p.xz) - 1.15, p.y - 0.34)) - 0.26;
    float big = distance(p, vec3(0.0, 1.15 + 0.25 * sin(t), 0.0)) - 0.62;
    float low = distance(p, vec3(1.0 * cos(t + 0.4), 0.85, 1.0 * sin(t + 0.4))) - 0.36;
    float high = distance(p, vec3(-0.85 * cos(1.3 * t), 1.75, 0.5 * cos(t))) - 0.3;
    float sculpture = melt(melt(big, high, 0.5), melt(ring, low, 0.5), 0.4);
    return min(sculpture, p.y);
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

vec3 sky(vec3 ray) {
    vec3 color = mix(vec3(0.95, 0.66, 0.52), vec3(0.12, 0.25, 0.62), smoothstep(-0.03, 0.25, ray.y));
    return color + vec3(9.0, 7.5, 5.5) * pow(max(dot(ray, TO_SUN), 0.0), 90.0);
}

// The lit colour of the surface at p.
vec3 shade(vec3 p, vec3 normal) {
    float blur = 0.02 + 0.004 * dot(p, p); // distant checks would shimmer
    float checks = smoothstep(-blur, blur, sin(2.2 * p.x) * sin(2.2 * p.z));
    vec3 tiles = mix(vec3(0.68, 0.58, 0.48), vec3(0.04, 0.07, 0.13), checks);
    vec3 glaze = mix(vec3(0.0, 0.42, 0.5), vec3(0.95, 0.12, 0.16), smoothstep(0.3, 1.1, p.y));
    glaze = mix(glaze, vec3(1.0, 0.55, 0.05), smoothstep(1.2, 1.9, p.y));
    vec3 paint = p.y < 0.03 ? tiles : glaze;

    // In a crevice, a point just off the surface is near another, and less of the sky gets in.
    float open = clamp(0.25 + 0.75 * scene(p + 0.3 * normal) / 0.3, 0.0, 1.0);
    float sun = max(dot(normal, TO_SUN), 0.0) * sunlight(p);
    return paint * (vec3(1.15, 0.95, 0.7) * sun + vec3(0.28, 0.32, 0.48) * open);
}

void main() {
    vec2 uv = (gl_FragCoord.xy - 0.5 * u_resolution) / u_resolution.y;
    vec3 origin = vec3(0.0, 2.1, 4.8);
    vec3 ray = normalize(vec3(uv, -1.4));
    ray.yz = mat2(0.97, -0.243, 0.243, 0.97) * ray.yz; // look down by 14 degrees

    // Follow the ray to a surface, and then its reflection to a second one.
    vec3 color = vec3(0.0);
    float share = 1.0; // how much of the pixel is still to be decided
    for (int bounce = 0; bounce < 2; bounce++) {
        float travelled = march(origin, ray);
        if (travelled > FAR) {
            break;
        }
        vec3 p = origin + ray * travelled;
        vec3 normal = normal_at(p);
        float haze = smoothstep(6.0, 24.0, travelled);
        float gloss = 0.1 + 0.6 * pow(1.0 - clamp(dot(normal, -ray), 0.0, 1.0), 5.0);

        color += share * mix(shade(p, normal) * (1.0 - gloss), sky(ray), haze);
        share *= gloss * (1.0 - haze);
        origin = p + 0.02 * normal;
        ray = reflect(ray, normal);
    }
    color += share * sky(ray);
    gl_FragColor = vec4(pow(color, vec3(1.0 / 2.2)), 1.0);
}
