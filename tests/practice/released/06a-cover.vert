#version 300 es
// 一个三角形盖住全屏
//
// 这个顶点着色器画出的三角形只盖住了半个画面。
// 移动它的顶点，让一个三角形在任何尺寸下都能盖住整个画面。

const vec2 CORNERS[3] = vec2[3](vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0));

void main() {
    // gl_VertexID is 0, 1 or 2: which corner this run of the shader places.
    gl_Position = vec4(CORNERS[gl_VertexID], 0.0, 1.0);
}
