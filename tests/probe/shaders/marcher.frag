#version 300 es
// A courtyard of columns with a blob in the middle: about two hundred lines of ray marching.
precision highp float;

uniform vec2 u_resolution;
uniform float u_time;
out vec4 fragColor;

const int STEPS = 96;
const float FAR = 30.0;
const float NEAR = 0.001;
const vec3 SUN = vec3(0.5773, 0.5773, -0.5773);

struct Hit {
    float distance;
    int material;
};

float hash(vec2 cell) {
    vec3 mixed = fract(cell.xyx * vec3(0.137, 0.219, 0.173));
    mixed += dot(mixed, mixed.yzx + 21.7);
    return fract((mixed.x + mixed.y) * mixed.z);
}

float noise(vec2 point) {
    vec2 cell = floor(point);
    vec2 inside = fract(point);
    vec2 ease = inside * inside * (3.0 - 2.0 * inside);
    float below = mix(hash(cell), hash(cell + vec2(1.0, 0.0)), ease.x);
    float above = mix(hash(cell + vec2(0.0, 1.0)), hash(cell + 1.0), ease.x);
    return mix(below, above, ease.y);
}

float layers(vec2 point) {
    float sum = 0.0;
    float weight = 0.5;
    for (int octave = 0; octave < 4; octave++) {
        sum += weight * noise(point);
        point *= 2.03;
        weight *= 0.5;
    }
    return sum;
}

mat2 rotation(float angle) {
    float c = cos(angle);
    float s = sin(angle);
    return mat2(c, s, -s, c);
}

float sphere(vec3 p, float radius) {
    return length(p) - radius;
}

float box(vec3 p, vec3 size) {
    vec3 past = abs(p) - size;
    float outside = length(max(past, 0.0));
    float inside = min(max(past.x, max(past.y, past.z)), 0.0);
    return outside + inside;
}

float ring(vec3 p, float radius, float thickness) {
    vec2 section = vec2(length(p.xz) - radius, p.y);
    return length(section) - thickness;
}

float column(vec3 p, float radius, float height) {
    vec2 past = vec2(length(p.xz) - radius, abs(p.y) - height);
    return min(max(past.x, past.y), 0.0) + length(max(past, 0.0));
}

float melt(float a, float b, float reach) {
    float overlap = max(reach - abs(a - b), 0.0) / reach;
    return min(a, b) - overlap * overlap * reach * 0.25;
}

Hit nearer(Hit a, Hit b) {
    if (a.distance < b.distance) {
        return a;
    }
    return b;
}

Hit scene(vec3 p) {
    Hit hit = Hit(p.y + 1.0, 0);

    vec3 spun = p;
    spun.xz = rotation(u_time * 0.4) * spun.xz;
    float ball = sphere(spun - vec3(0.0, 0.3, 0.0), 0.7);
    float cube = box(spun + vec3(0.0, 0.5, 0.0), vec3(0.6, 0.3, 0.6)) - 0.05;
    hit = nearer(hit, Hit(melt(ball, cube, 0.4), 1));

    float halo = ring(p - vec3(0.0, 0.3, 0.0), 1.2, 0.07);
    hit = nearer(hit, Hit(halo, 2));

    vec3 tiled = p;
    tiled.xz = mod(p.xz, 5.0) - 2.5;
    hit = nearer(hit, Hit(column(tiled, 0.25, 1.6), 3));
    return hit;
}

Hit march(vec3 origin, vec3 direction) {
    float travelled = 0.0;
    for (int turn = 0; turn < STEPS; turn++) {
        Hit hit = scene(origin + direction * travelled);
        if (hit.distance < NEAR * travelled) {
            return Hit(travelled, hit.material);
        }
        travelled += hit.distance;
        if (travelled > FAR) {
            break;
        }
    }
    return Hit(FAR, -1);
}

vec3 normalAt(vec3 p) {
    vec2 nudge = vec2(0.002, 0.0);
    float here = scene(p).distance;
    vec3 slope = vec3(
        scene(p + nudge.xyy).distance - here,
        scene(p + nudge.yxy).distance - here,
        scene(p + nudge.yyx).distance - here);
    return normalize(slope);
}

float shadow(vec3 p) {
    float light = 1.0;
    float travelled = 0.03;
    for (int turn = 0; turn < 40; turn++) {
        float room = scene(p + SUN * travelled).distance;
        light = min(light, 10.0 * room / travelled);
        travelled += clamp(room, 0.03, 0.4);
        if (light < 0.01 || travelled > 8.0) {
            break;
        }
    }
    return clamp(light, 0.0, 1.0);
}

float openness(vec3 p, vec3 normal) {
    float blocked = 0.0;
    float weight = 1.0;
    for (int turn = 1; turn <= 5; turn++) {
        float reach = 0.05 * float(turn);
        blocked += (reach - scene(p + normal * reach).distance) * weight;
        weight *= 0.8;
    }
    return clamp(1.0 - 2.0 * blocked, 0.0, 1.0);
}

vec3 sky(vec3 direction) {
    vec3 color = mix(vec3(0.7, 0.8, 0.95), vec3(0.2, 0.4, 0.85), max(direction.y, 0.0));
    float glare = pow(max(dot(direction, SUN), 0.0), 48.0);
    return color + glare * vec3(1.0, 0.8, 0.5);
}

vec3 paint(int material, vec3 p) {
    if (material == 0) {
        float tile = mod(floor(p.x) + floor(p.z), 2.0);
        return mix(vec3(0.25), vec3(0.5), tile) * (0.6 + 0.6 * layers(p.xz * 3.0));
    } else if (material == 1) {
        return vec3(0.8, 0.2, 0.12);
    } else if (material == 2) {
        return vec3(0.9, 0.7, 0.2);
    }
    return vec3(0.6, 0.58, 0.52);
}

vec3 shade(vec3 p, vec3 direction, int material) {
    vec3 normal = normalAt(p);
    float diffuse = max(dot(normal, SUN), 0.0) * shadow(p + normal * 0.01);
    float ambient = (0.5 + 0.5 * normal.y) * openness(p, normal);
    float shine = pow(max(dot(normal, normalize(SUN - direction)), 0.0), 40.0) * diffuse;
    vec3 light = diffuse * vec3(1.2, 1.05, 0.85) + ambient * vec3(0.2, 0.27, 0.4);
    return paint(material, p) * light + shine * 0.5;
}

mat3 camera(vec3 origin, vec3 target) {
    vec3 forward = normalize(target - origin);
    vec3 right = normalize(cross(vec3(0.0, 1.0, 0.0), forward));
    return mat3(right, cross(forward, right), forward);
}

void main() {
    vec2 uv = (2.0 * gl_FragCoord.xy - u_resolution) / u_resolution.y;
    vec3 origin = vec3(0.6, 1.2, -4.2);
    vec3 direction = camera(origin, vec3(0.0)) * normalize(vec3(uv, 1.8));

    vec3 color = sky(direction);
    Hit hit = march(origin, direction);
    if (hit.material >= 0) {
        vec3 lit = shade(origin + direction * hit.distance, direction, hit.material);
        float haze = 1.0 - exp(-0.004 * hit.distance * hit.distance);
        color = mix(lit, color, haze);
    }
    color = pow(color, vec3(1.0 / 2.2));
    fragColor = vec4(color, 1.0);
}
