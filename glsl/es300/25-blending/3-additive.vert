#version 300 es
in vec4 a_position; // a star's place, and in w its size

uniform vec2 u_resolution;
uniform float u_time;

out vec3 v_light;

mat2 turn(float angle) {
    return mat2(cos(angle), sin(angle), -sin(angle), cos(angle));
}

void main() {
    vec3 p = a_position.xyz;
    p.xy = turn(-0.1 * u_time) * p.xy; // the spin
    p.yz = turn(1.0) * p.yz;           // tipped away from us
    p.xy = turn(0.4) * p.xy;           // and askew
    float scale = min(1.05 * u_resolution.x, 1.4 * u_resolution.y);
    gl_Position = vec4(p.xy * scale / u_resolution, 0.0, 1.0);

    // Small points are sharp stars. Large ones are faint gas.
    float size = 2.0 + 50.0 * a_position.w;
    gl_PointSize = max(size * scale / 750.0, 1.0);
    float radius = length(a_position.xy);
    vec3 color = mix(vec3(1.0, 0.6, 0.3), vec3(0.9, 0.35, 0.8), smoothstep(0.0, 0.35, radius));
    color = mix(color, vec3(0.25, 0.5, 1.0), smoothstep(0.25, 0.65, radius));
    v_light = color * (0.055 + 2.6 / (size * size));
}
