precision highp float;

uniform vec3 u_color;
uniform float u_time;

varying vec3 v_position;

void main() {
    // The figure stays where it is, and the tiles slide back under it.
    vec2 wave = sin(3.5 * (v_position.xz + vec2(0.0, 1.8 * u_time)));
    float tile = 0.8 + 0.2 * smoothstep(-0.05, 0.05, wave.x * wave.y);
    float away = length(v_position.xz);
    float shade = 0.5 + 0.5 * smoothstep(0.2, 1.1, away);
    gl_FragColor = vec4(mix(u_color * tile * shade, vec3(0.05, 0.06, 0.1), smoothstep(1.5, 4.9, away)), 1.0);
}
