//! Shaders for the benchmarks. No lesson uses them.

use std::fmt::Write;

/// A typical animated shader in The Book of Shaders' conventions, which glslViewer runs too.
pub const RINGS: &str = "#ifdef GL_ES
precision mediump float;
#endif
uniform vec2 u_resolution;
uniform float u_time;
void main() {
    vec2 p = (2.0 * gl_FragCoord.xy - u_resolution) / u_resolution.y;
    float wave = sin(length(p) * 12.0 - u_time * 2.0);
    gl_FragColor = vec4(0.5 + 0.5 * wave * vec3(0.9, 0.6, 0.3) + 0.2 * p.xyx, 1.0);
}
";

/// A shader of about this many lines: functions with loops, branches and calls, all reached from `main`.
pub fn long_shader(lines: usize, seed: usize) -> String {
    let mut text = String::from("precision highp float;\nuniform vec2 u_resolution;\n");
    let mut calls = String::new();
    for index in 0..(lines / 10).max(1) {
        let (scale, turns) = (1.0 + ((seed + index) % 17) as f32 / 8.0, 2 + (seed + index) % 3);
        let _ = writeln!(
            text,
            "// Layer {index}.\nfloat layer{index}(vec2 p, float t) {{\n    float sum = 0.0;\n    \
             for (int i = 0; i < {turns}; i++) {{\n        p = mat2(0.8, -0.6, 0.6, 0.8) * p * {scale:?} + t;\n        \
             if (dot(p, p) > 0.5) sum += smoothstep(0.1, 0.9, fract(p.x) * fract(p.y));\n    }}\n    \
             return mix(t, sum, 0.25);\n}}"
        );
        let _ = writeln!(calls, "    t = layer{index}(uv, t);");
    }
    text + "void main() {\n    vec2 uv = gl_FragCoord.xy / u_resolution;\n    float t = 0.5;\n"
        + &calls
        + "    gl_FragColor = vec4(vec3(t), 1.0);\n}\n"
}

pub const MARCHER: &str = include_str!("../../tests/probe/shaders/marcher.frag");
