// 以像素为单位
//
// 把最左边的 40 列像素涂成白色，其余涂成黑色。
// 不管画面多大，这条竖带都是 40 像素宽。

precision mediump float;

void main() {
    float brightness = 0.0;
    gl_FragColor = vec4(vec3(brightness), 1.0);
}
// 还没做完
