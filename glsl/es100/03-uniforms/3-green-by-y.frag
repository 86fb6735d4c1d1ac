precision mediump float;

uniform vec2 u_resolution;

void main() {
    vec2 uv = gl_FragCoord.xy / u_resolution;
    vec3 color = vec3(0.0, uv.y, 0.0);
    gl_FragColor = vec4(color, 1.0);
}
