attribute vec3 a_position;
attribute vec2 a_texCoord;

varying vec2 vUv;

void main() {
    vUv = a_texCoord;
    // The GPU divides by w. Multiplying first keeps the corner in place, so only the blending changes.
    float w = a_position.z;
    gl_Position = vec4(a_position.xy * w, 0.0, w);
}
