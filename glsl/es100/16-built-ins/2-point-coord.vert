attribute float a_along; // from 0 for the first point to 1 for the last

uniform vec2 u_resolution;

varying vec3 v_color;

void main() {
    float angle = 15.0 * sqrt(a_along);
    vec2 place = 0.85 * a_along * vec2(cos(angle), sin(angle));
    gl_Position = vec4(place * u_resolution.y / u_resolution, 0.0, 1.0);

    // In pixels, so it has to follow the canvas's size.
    gl_PointSize = u_resolution.y * mix(0.015, 0.11, a_along);

    v_color = 0.6 + 0.4 * cos(5.0 * a_along + vec3(2.0, 4.0, 0.0));
}
