#version 300 es
layout(location = 0) in vec2 a_position;
layout(location = 1) in vec3 a_color;

// Not blended: the whole triangle gets the value of its last vertex.
flat out vec3 v_color;

void main() {
    gl_Position = vec4(a_position, 0.0, 1.0);
    v_color = a_color;
}
