#version 300 es
in vec4 aPosition;
in vec2 aTexCoord;

uniform mat4 uMVPMatrix;

out vec2 vTexCoord;

void main() {
    gl_Position = uMVPMatrix * aPosition;
    vTexCoord = aTexCoord;
}
