precision highp float;

uniform int u_id;

void main() {
    gl_FragColor = vec4(float(u_id) / 255.0, 0.0, 0.0, 1.0);
}
