attribute vec3 a_vertex;

uniform vec2 u_resolution;

varying vec3 v_color;

void main() {
    v_color = 0.68 + 0.32 * cos(4.5 * a_vertex.z + vec3(2.8, 4.6, 0.0));
    float unit = min(u_resolution.x, u_resolution.y);
    gl_Position = vec4(a_vertex.xy * unit / u_resolution, 0.0, 1.0);
    gl_PointSize = 0.03 * unit;
}
