#version 300 es
precision highp float;

uniform vec3 u_color;
uniform vec3 u_eye;
uniform vec2 u_surface; // how metallic and how rough, each from 0 to 1

in vec3 v_position;
in vec3 v_normal;

out vec4 fragColor;

// From a screen's numbers to amounts of light, by the sRGB standard.
vec3 to_linear(vec3 color) {
    return mix(color / 12.92, pow((color + 0.055) / 1.055, vec3(2.4)), step(0.04045, color));
}

vec3 to_screen(vec3 light) {
    return mix(light * 12.92, 1.055 * pow(light, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, light));
}

// Any amount of light, brought below 1. Dim light stays nearly as it is.
vec3 tone_map(vec3 light) {
    return 1.0 - exp(-light);
}

const float PI = 3.14159265;

// The share of light that a mirror reflects. It rises to all of it at a glancing angle.
vec3 fresnel(vec3 head_on, float cosine) {
    return head_on + (1.0 - head_on) * pow(1.0001 - cosine, 5.0);
}

// How much of the light from one direction goes to the eye.
vec3 reflected(vec3 normal, vec3 to_eye, vec3 to_light, vec3 paint, vec3 head_on) {
    vec3 halfway = to_light + to_eye;
    float lit = max(dot(normal, to_light), 0.0);
    float seen = max(dot(normal, to_eye), 0.0);
    float aligned = max(dot(normal, halfway), 0.0);

    float alpha = u_surface.y * u_surface.y;
    float spread = aligned * aligned * (alpha * alpha - 1.0) + 1.0;
    float facets = alpha * alpha / (PI * spread * spread);
    float unhidden = 0.25 / (mix(lit, 1.0, alpha / 2.0) * mix(seen, 1.0, alpha / 2.0));
    vec3 mirrored = fresnel(head_on, dot(halfway, to_eye));

    return ((1.0 - mirrored) * paint / PI + facets * unhidden * mirrored) * lit;
}

// A dusk sky over dark ground. The rougher the surface, the more its horizon is blurred.
vec3 surroundings(vec3 way, float roughness) {
    float blur = 0.02 + 1.3 * roughness * roughness;
    vec3 sky = mix(vec3(1.5, 0.9, 0.6), vec3(0.15, 0.3, 0.7), smoothstep(-blur, 0.6 + blur, way.y));
    return mix(vec3(0.05, 0.04, 0.06), sky, smoothstep(-blur, blur, way.y));
}

void main() {
    vec3 normal = normalize(v_normal);
    vec3 to_eye = normalize(u_eye - v_position);

    // Paint reflects 4% as a mirror, and scatters the rest. Metal is all mirror, in its own colour.
    vec3 color = to_linear(u_color);
    vec3 head_on = mix(vec3(0.04), color, u_surface.x);
    vec3 paint = color * (1.0 - u_surface.x);

    vec3 light = vec3(5.0, 4.6, 4.0) * reflected(normal, to_eye, normalize(vec3(-0.3, 0.7, 0.6)), paint, head_on);
    light += vec3(0.8, 1.2, 2.2) * reflected(normal, to_eye, normalize(vec3(0.9, 0.1, -0.1)), paint, head_on);

    // A rough guess at the light from all other directions.
    vec3 rim = mix(fresnel(head_on, max(dot(normal, to_eye), 0.0)), head_on, u_surface.y);
    light += rim * surroundings(reflect(-to_eye, normal), u_surface.y) + 0.6 * paint * surroundings(normal, 1.0);
    fragColor = vec4(to_screen(tone_map(light)), 1.0);
}
