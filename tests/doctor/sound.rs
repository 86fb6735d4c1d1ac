//! No false alarms: correct shaders that are dark, flat, mostly empty, or black for a moment.

use glessons::glow::*;
use rayon::prelude::*;

use crate::common::draw;
use crate::program::*;

/// The body of `main`, in which `uv` runs from 0 to 1 and `c` is the colour.
const SHADERS: &[(&str, &str)] = &[
    ("flat black", "c = vec3(0.0);"),
    ("flat white", "c = vec3(1.0);"),
    ("nearly black", "c = vec3(0.01, 0.01, 0.03);"),
    ("dark gradient", "c = vec3(0.004, 0.008, 0.04) * uv.y;"),
    ("one small dot", "c = vec3(step(distance(gl_FragCoord.xy, vec2(21.5, 30.5)), 0.8));"),
    ("stars", "c = vec3(step(0.998, fract(sin(dot(uv, vec2(12.9, 78.2))) * 437.5)));"),
    ("checks", "c = vec3(mod(floor(gl_FragCoord.x / 8.0) + floor(gl_FragCoord.y / 8.0), 2.0));"),
    ("a glow in pixels", "c = vec3(1.0 / distance(gl_FragCoord.xy, u_resolution * 0.5));"),
    ("a blue glow in pixels", "c = vec3(0.0, 0.0, 0.5 / distance(gl_FragCoord.xy, u_resolution * 0.5));"),
    (
        "a glow on a dim blue",
        "float d = distance(gl_FragCoord.xy, u_resolution * 0.5); c = vec3(1.0 / d, 0.5 / d, 0.01);",
    ),
    ("a disc with its edge in pixels", "c = vec3(20.0 - distance(gl_FragCoord.xy, u_resolution * 0.5));"),
    ("a line with its edge in pixels", "c = vec3(abs(gl_FragCoord.x - 30.0));"),
    ("the corner pixel", "c = vec3(0.0); if (gl_FragCoord.x < 1.0 && gl_FragCoord.y < 1.0) c = vec3(1.0);"),
    ("a disc beyond a small canvas", "c = vec3(step(distance(gl_FragCoord.xy, vec2(400.0, 300.0)), 50.0));"),
    ("a line between two rows", "c = vec3(step(abs(uv.y - 0.5), 0.001));"),
    (
        "bright cells from a hash",
        "c = vec3(20.0 * step(0.9, fract(sin(dot(floor(uv.xyx * 9.0), vec3(127.0, 57.0, 113.0))) * 437.5)));",
    ),
    ("lit for one second", "float on = step(2.0, u_time) * step(u_time, 3.0); c = vec3(uv, 1.0) * on;"),
    ("a black disc on white", "c = vec3(step(0.2, distance(uv, vec2(0.5))));"),
    ("a hard edge by overflow", "c = vec3((0.3 - distance(uv, vec2(0.5))) * 255.0);"),
    ("mostly below zero", "c = vec3(1.0 - 20.0 * distance(uv, vec2(0.5)));"),
    (
        "a guarded root",
        "float h = 0.1 - dot(uv - 0.5, uv - 0.5); c = h > 0.0 ? vec3(sqrt(h) * 3.0) : vec3(0.0);",
    ),
    ("gamma on black", "c = vec3(smoothstep(0.2, 0.0, length(uv - 0.5))); c = pow(c, vec3(0.4545));"),
    ("overexposed light", "c = vec3(8.0, 4.0, 2.0) / (0.1 + length(uv - 0.5));"),
    ("overexposed sum", "c = vec3(0.0); for (int i = 0; i < 64; i++) { c += vec3(0.9, 0.7, 0.5) + uv.x; }"),
    (
        "a division that is switched off",
        "const float BANDS = 0.0; c = vec3(uv, 0.5); if (BANDS > 0.0) c = floor(c * BANDS) / BANDS;",
    ),
    ("bytes divided down", "c = vec3(255.0, 0.0, 0.0) / 255.0;"),
    ("a fade from black", "c = vec3(uv, 0.5) * min(u_time, 1.0);"),
    ("a late fade", "c = vec3(uv, 0.5) * smoothstep(20.0, 30.0, u_time);"),
    ("a pulse below zero", "c = vec3(uv, 0.5) * sin(u_time - 1.0);"),
    ("a rare flash", "c = vec3(sin(u_time + 3.0) * 1000.0 - 999.0);"),
    ("a flash of white", "c = vec3(uv, 0.5) + vec3(100.0) * exp(-8.0 * u_time);"),
    ("a growing disc", "c = vec3(step(distance(uv, vec2(0.5)), 0.2 * u_time));"),
    ("a zoom from nothing", "c = vec3(1.0 - length(uv - 0.5) / u_time);"),
    ("a fade of alpha", "c = vec3(uv, 0.5); alpha = min(u_time, 1.0);"),
    ("a dissolve", "if (uv.x > u_time) discard; c = vec3(uv, 0.5);"),
    ("a cut-out", "if (length(uv - 0.5) > 0.05) discard; c = vec3(uv, 0.5);"),
    ("a clear background", "alpha = step(length(uv - 0.5), 0.3); c = vec3(0.9, 0.4, 0.1) * alpha;"),
    ("a shape cut by alpha", "alpha = step(length(uv - 0.5), 0.2); c = vec3(0.9, 0.4, 0.1);"),
    ("lit by the mouse", "c = vec3(u_mouse / u_resolution, 0.0);"),
    ("a torch at the mouse", "c = vec3(1.0 - distance(gl_FragCoord.xy, u_mouse - 20.0) / 20.0);"),
    ("towards the mouse", "c = vec3(dot(normalize(u_mouse), uv));"),
    ("an offset left at 0", "c = vec3(uv + u_offset, 0.5);"),
    ("flat with an offset left at 0", "c = vec3(1.0, u_offset, 0.0);"),
    ("a fade with an offset left at 0", "c = vec3(uv + u_offset, 0.5) * u_time;"),
];

pub fn source(body: &str) -> String {
    let uniforms = [("vec2", "u_mouse"), ("float", "u_time"), ("float", "u_offset")];
    let used = uniforms.iter().filter(|(_, name)| body.contains(name));
    let uniforms: String = used.map(|(ty, name)| format!("uniform {ty} {name};\n")).collect();
    format!(
        "precision highp float;\nuniform vec2 u_resolution;\n{uniforms}void main() {{
  vec2 uv = gl_FragCoord.xy / u_resolution;\n  vec3 c;\n  float alpha = 1.0;\n  {body}
  gl_FragColor = vec4(c, alpha);\n}}\n"
    )
}

#[test]
fn correct_shaders_get_no_warning_and_few_notes() {
    let folder = tempfile::tempdir().unwrap();
    let findings = |(name, body): &(&str, &str)| {
        let file = folder.path().join(format!("{name}.frag"));
        std::fs::write(&file, source(body)).unwrap();
        let (picture, output) = draw(&[file.to_str().unwrap(), "--size", "96x64"]);
        assert!(picture.is_some(), "{name}: {output:?}");
        let found = output.json()["diagnostics"].as_array().unwrap().clone();
        found
            .into_iter()
            .map(|finding| {
                format!("{} {} in {name}: {}", finding["severity"], finding["code"], finding["message"])
            })
            .collect::<Vec<_>>()
    };
    let found: Vec<Vec<String>> = SHADERS.par_iter().map(findings).collect();
    let all = found.concat().join("\n");
    assert!(
        found.iter().all(|found| found.len() <= 1) && all.lines().all(|line| line.starts_with("\"note\"")),
        "{all}"
    );
    println!("{all}");
}

#[test]
fn correct_programs_that_look_odd_get_no_warning() {
    let sound = Triangle::default;
    // A dark shape on a light ground.
    Triangle {
        uniforms: |gl, program| set_color(gl, program, [0.0, 0.0, 0.0, 1.0]),
        frame: |gl, _| {
            gl.clear_color(1.0, 1.0, 1.0, 1.0);
            gl.clear(COLOR_BUFFER_BIT);
            gl.draw_arrays(TRIANGLES, 0, 3);
        },
        ..sound()
    }
    .is_sound();
    // Light added up far beyond white.
    Triangle {
        frame: |gl, _| {
            gl.enable(BLEND);
            gl.blend_func(ONE, ONE);
            (0..50).for_each(|_| gl.draw_arrays(TRIANGLES, 0, 3));
        },
        ..sound()
    }
    .is_sound();
    // A triangle in the top right quarter.
    Triangle { corners: &[0.0, 0.0, 1.0, 0.0, 0.0, 1.0], ..sound() }.is_sound();
    // One of two shapes is out of sight.
    Triangle {
        corners: &[-0.5, -0.5, 0.5, -0.5, 0.0, 0.5, 5.0, 5.0, 6.0, 5.0, 5.5, 6.0],
        frame: |gl, _| {
            clear_and_draw(gl, 3);
            gl.draw_arrays(TRIANGLES, 3, 3);
        },
        ..sound()
    }
    .is_sound();
    // A shape that grows from a point.
    Triangle {
        vertex: "attribute vec2 a_pos;\nuniform float u_time;\nvoid main() {\n  gl_Position = vec4(a_pos * u_time, 0.0, 1.0);\n}",
        frame: |gl, program| {
            gl.uniform_1_f32(gl.get_uniform_location(program, "u_time").as_ref(), 0.0);
            clear_and_draw(gl, 3);
        },
        ..sound()
    }
    .is_sound();
    // A picture with bars at its sides.
    Triangle { extra: |gl, _| gl.viewport(16, 0, HEIGHT, HEIGHT), ..sound() }.is_sound();
    // Settings made only to be safe.
    Triangle {
        extra: |gl, _| {
            gl.disable(BLEND);
            gl.depth_mask(true);
            gl.depth_func(LEQUAL);
            gl.cull_face(BACK);
        },
        ..sound()
    }
    .is_sound();
    // Three frames with nothing to mark them.
    Triangle { extra: |gl, _| (0..3).for_each(|_| clear_and_draw(gl, 3)), frames: 0, ..sound() }.is_sound();
    // A buffer filled afresh for each frame.
    Triangle {
        frame: |gl, _| {
            gl.buffer_data_u8_slice(
                ARRAY_BUFFER,
                bytemuck::cast_slice(&CORNERS.map(|number| number * 0.5)),
                STREAM_DRAW,
            );
            clear_and_draw(gl, 3);
        },
        frames: 4,
        ..sound()
    }
    .is_sound();
}
