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

// The state at any point: the four nearest cells, unpacked first and blended afterwards.
vec2 load_smooth(vec2 p) {
    vec2 cell = floor(p - 0.5) + 0.5;
    vec2 t = p - cell;
    vec2 bottom = mix(load(cell), load(cell + vec2(1.0, 0.0)), t.x);
    vec2 top = mix(load(cell + vec2(0.0, 1.0)), load(cell + vec2(1.0, 1.0)), t.x);
    return mix(bottom, top, t.y);
}

// The flow of a tray full of whirls, so many across and so many up.
// It never piles water up anywhere, and never crosses the walls.
vec2 whirls(vec2 cell, vec2 count) {
    vec2 k = 3.14159265 * count / u_grid;
    vec2 a = k * cell;
    return vec2(k.y * sin(a.x) * cos(a.y), -k.x * cos(a.x) * sin(a.y)) / length(k);
}

// The current, in cells per tick. Three sizes of whirl come and go.
vec2 current(vec2 cell) {
    float t = u_tick / 30.0;
    return 0.7 * cos(0.5 * t + 1.0) * whirls(cell, vec2(2.0, 1.0))
         + 1.3 * cos(0.4 * t + 0.6) * whirls(cell, vec2(3.0, 2.0))
         + 0.45 * sin(0.7 * t - 0.5) * whirls(cell, vec2(5.0, 5.0));
}

void main() {
    // The water that is here now was one step upstream a tick ago.
    vec2 cell = gl_FragCoord.xy;
    vec2 flow = current(cell);

    // It brings along how far it has come, in widths and heights of the tray.
    vec2 moved = load_smooth(cell - flow) + flow / u_grid;
    fragColor = pack(moved);
}
