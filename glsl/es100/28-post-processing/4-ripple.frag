precision highp float;

uniform sampler2D u_scene;
uniform vec2 u_resolution;
uniform float u_time;

void main() {
    // Rings spread from a point, and weaken as they go.
    vec2 offset = (gl_FragCoord.xy - vec2(0.56, 0.44) * u_resolution) / u_resolution.y;
    float radius = length(offset);
    float slope = sin(55.0 * radius - 4.0 * u_time) * exp(-2.2 * radius);
    vec2 tilt = slope * offset / (radius + 0.03);

    // Tilted water bends the view, so read the scene a little to one side.
    vec2 uv = (gl_FragCoord.xy + 0.022 * u_resolution.y * tilt) / u_resolution;
    vec3 color = texture2D(u_scene, uv).rgb;

    // The sides of the rings that face the light catch it.
    float facing = dot(tilt, vec2(-0.6, 0.8));
    gl_FragColor = vec4(color * (1.0 + 0.4 * facing) + 0.45 * smoothstep(0.1, 0.9, facing), 1.0);
}
