#version 300 es
precision highp float;

uniform highp sampler2D u_state;
uniform vec2 u_grid;
uniform float u_tick;

out vec4 fragColor;

// A cell's two numbers, from -1 to 1. Each is kept in two bytes: red and green, then blue and alpha.
vec2 load(vec2 cell) {
    vec4 bytes = floor(texture(u_state, cell / u_grid) * 255.0 + 0.5);
    return (bytes.rb * 256.0 + bytes.ga) / 32768.0 - 1.0;
}

// The reverse of load: two numbers as a colour.
vec4 pack(vec2 state) {
    vec2 whole = clamp(floor((state + 1.0) * 32768.0 + 0.5), 0.0, 65535.0);
    vec2 high = floor(whole / 256.0);
    vec2 low = whole - high * 256.0;
    return vec4(high.x, low.x, high.y, low.y) / 255.0;
}

// A drop lands every 30 ticks, and bobs three times. Its dent has a raised rim, so it adds no water.
float rain(vec2 cell) {
    float tick = mod(u_tick + 0.5, 300.0);
    float drop = floor(tick / 30.0);
    float age = tick - 30.0 * drop;
    vec2 place = (0.1 + 0.8 * fract(0.3 + drop * vec2(0.7549, 0.5698))) * u_grid;
    float spread = dot(cell - place, cell - place) / 9.0;
    return 0.3 * (1.0 - age / 30.0) * sin(0.6283 * age) * (spread - 1.0) * exp(-spread);
}

void main() {
    vec2 cell = gl_FragCoord.xy;
    vec2 state = load(cell);
    float height = state.x;
    float speed = state.y;

    // Water that is lower than its neighbours is pushed up, and higher water is pulled down.
    float around = load(cell + vec2(1.0, 0.0)).x + load(cell - vec2(1.0, 0.0)).x
                 + load(cell + vec2(0.0, 1.0)).x + load(cell - vec2(0.0, 1.0)).x;
    speed += 0.4 * (around - 4.0 * height);
    speed *= 0.98; // friction
    height += speed + rain(cell);

    fragColor = pack(vec2(height, speed));
}
