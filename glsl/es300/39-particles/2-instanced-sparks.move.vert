#version 300 es
layout(location = 0) in vec4 a_place; // x, y, z, and the age from 0 to 1
layout(location = 1) in vec3 a_velocity;

uniform int u_tick;

out vec4 v_place;
out vec3 v_velocity;

const int LIFE = 90;
const float STEP = 1.0 / 30.0;

// Three numbers from 0 to 1 that look random, and are the same on every driver.
vec3 random(int seed) {
    uvec3 bits = uint(seed) * uvec3(0x9e3779b9u, 0x85ebca6bu, 0xc2b2ae35u);
    bits = (bits ^ (bits >> 15u)) * 0x2c1b3c6du;
    return vec3(bits >> 16u) / 65536.0;
}

void main() {
    v_velocity = a_velocity - vec3(0.0, 4.5 * STEP, 0.0);
    v_place = a_place + vec4(v_velocity * STEP, 1.0 / float(LIFE));
    if (v_place.y < 0.0) {
        v_place.y = -v_place.y;
        v_velocity *= vec3(0.9, -0.4, 0.9);
    }
    // In each tick, it is the turn of one particle in 90 to start again.
    if ((u_tick + LIFE + gl_VertexID) % LIFE == 0) {
        vec3 luck = random(gl_VertexID);
        vec2 outward = (0.25 + 0.9 * luck.y) * vec2(sin(6.283 * luck.x), cos(6.283 * luck.x));
        v_velocity = vec3(outward.x, 5.4 - 1.2 * luck.y - 0.5 * luck.z, outward.y);
        v_place = vec4(v_velocity * STEP * luck.z, 0.0);
    }
    gl_Position = vec4(0.0, 0.0, 0.0, 1.0); // nothing is drawn
    gl_PointSize = 1.0;
}
