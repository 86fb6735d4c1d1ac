attribute vec3 a_position;
attribute vec2 a_texCoord;

varying vec2 vUv;

void main() {
    vUv = a_texCoord;
    gl_Position = vec4(a_position, 1.0);
}
