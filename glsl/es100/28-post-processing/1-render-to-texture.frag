precision highp float;

uniform sampler2D u_scene;
uniform vec2 u_resolution;

void main() {
    vec2 uv = gl_FragCoord.xy / u_resolution;
    vec3 color = texture2D(u_scene, uv).rgb;

    // A vignette: the picture darkens towards its corners.
    float vignette = 1.0 - 0.8 * smoothstep(0.25, 0.75, distance(uv, vec2(0.5)));
    gl_FragColor = vec4(color * vignette, 1.0);
}
