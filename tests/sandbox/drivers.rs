//! What a driver would get wrong, or crash on, if it had the shader as written.

use super::*;

const GREEN: [f32; 4] = [0.0, 1.0, 0.0, 1.0];

fn with_desktop_driver(folder: &Folder, words: &str) -> Picture {
    let output =
        Output::of(folder.command(&format!("{words} --out out.png")).env("GLESSONS_DRIVER", "desktop"));
    assert_eq!(output.status, 0, "{output:?}");
    common::read_png(&folder.path("out.png"))
}

#[test]
fn no_name_of_the_users_clashes_with_a_drivers() {
    let vertex = "#version 300 es
        in vec2 a_position; out vec2 shared;
        void main() { shared = vec2(1.0); gl_Position = vec4(a_position, 0.0, 1.0); }";
    let fragment = "#version 300 es
        precision highp float;
        #define BOTH(s) (s.x * s.buffer.x * float(s.length.length()))
        struct row_major { float x; vec2 buffer; float length[1]; };
        uniform float packed; in vec2 shared; out vec4 precise;
        float noise4(float fma) { return fma; }
        vec4 texture(float glessons_main) { return vec4(0.0, glessons_main, 0.0, 1.0); }
        float mix(float a) { return mix(0.0, a, gl_DepthRange.far); }
        void main() {
            row_major _Ua = row_major(packed, shared, float[1](0.0));
            precise = texture(noise4(mix(BOTH(_Ua))));
        }";
    let folder = Folder::with(&[("a.vert", vertex), ("a.frag", fragment)]);
    assert_draws(&folder.picture("a.frag a.vert --set packed=1"), |_, _| GREEN);
    assert_draws(&with_desktop_driver(&folder, "a.frag a.vert --set packed=1"), |_, _| GREEN);
    let trace = folder.run("a.frag a.vert --set packed=1 --trace --out out.png").json()["calls"].to_string();
    assert!(trace.contains("packed") && !trace.contains("_Upacked"));
}

#[test]
fn webgl1s_extensions_work_on_es_and_on_desktop_drivers() {
    let names = ["OES_standard_derivatives", "EXT_shader_texture_lod", "EXT_frag_depth", "EXT_draw_buffers"];
    let lines = names.map(|name| format!("#extension GL_{name} : require\n")).concat();
    let fragment = format!(
        "{lines}{HEAD}uniform sampler2D u_tex0; invariant varying vec2 v; invariant gl_FragCoord;
        void main() {{
            gl_FragDepthEXT = 0.5;
            vec4 color = texture2DLodEXT(u_tex0, v, 0.0) + vec4(0.0, dFdx(gl_FragCoord.x), 0.0, 0.0);
            for (int i = 0; i < 2; i++) gl_FragData[i] = color;
        }}"
    );
    let vertex = "#extension GL_ANGLE_multi_draw : require
        attribute vec2 a_position; invariant varying vec2 v; invariant gl_Position;
        void main() { v = a_position; gl_Position = vec4(a_position, gl_DrawID, 1.0); }";
    let folder = Folder::with(&[("a.frag", &fragment), ("a.vert", vertex)]);
    assert_draws(&folder.picture("a.frag a.vert"), |_, _| GREEN);
    assert_draws(&with_desktop_driver(&folder, "a.frag a.vert"), |_, _| GREEN);
}

#[test]
fn a_refused_shader_cannot_hurt_the_driver() {
    let long = format!("void main() {{ int x = {}y; }}", "1+".repeat(300_000));
    let doubling: String = (1..40).map(|n| format!("#define M{n} M{0} M{0}\n", n - 1)).collect();
    for text in [
        long.clone(),
        format!("#version 330\n{long}"),
        format!("#ifdef GL_OES_texture_3D\n{long}\n#endif\nvoid main() {{ z; }}"),
        format!("void main() {{ oops oops {} }}", "-".repeat(300_000)),
        format!("#include <a>\n{doubling}void main() {{ M39 }}"),
        format!("#ifdef GL_OES_texture_3D\n{doubling}#endif\nvoid main() {{ M39; }}"),
        format!("void main() {{ {} z; }}", "if (true) {} else ".repeat(100_000)),
    ] {
        let output = Folder::with(&[("a.frag", &text)]).run("a.frag --out a.png");
        assert_eq!(output.status, 1, "{text:.60}");
    }
    let ordinary =
        Folder::with_color("#define TWICE(x) (x + x)", "vec4(TWICE(missing))").run("a.frag --out a.png");
    assert!(ordinary.json()["info_logs"][0]["log"].as_str().unwrap().contains("missing"), "{ordinary:?}");
}

#[test]
fn loops_give_the_right_picture_or_an_error_at_the_loop() {
    let count = "uniform int n; float count() {\nfloat sum = 0.0;\nfor (int i = 0; i < 400; i++) {\n\
        for (int j = 0; j < 400; j++) { if (j >= n) break; sum += 1.0; } }\nreturn sum / float(400 * n); }";
    let vertex = format!(
        "{HEAD}{count}\nattribute vec2 a_position; varying float v; void main() {{ v = count(); gl_Position = vec4(a_position, 0, 1); }}"
    );
    let folder = Folder::with(&[
        ("a.frag", &fragment(count, "vec4(0.0, count(), 0.0, 1.0)")),
        (
            "gone.frag",
            &format!(
                "{HEAD}{count}\nvoid main() {{ if (count() < 0.9) discard; gl_FragColor = vec4(0, 1, 0, 1); }}"
            ),
        ),
        ("b.vert", &vertex),
        ("b.frag", &fragment("varying float v;", "vec4(0.0, v, 0.0, 1.0)")),
    ]);
    for (files, culprit) in [("a.frag", "a.frag"), ("gone.frag", "gone.frag"), ("b.frag b.vert", "b.vert")] {
        assert_draws(&folder.picture(&format!("{files} --set n=100")), |_, _| GREEN);
        let output = folder.run(&format!("{files} --set n=300 --out out.png"));
        match output.status {
            0 => assert_draws(&common::read_png(&folder.path("out.png")), |_, _| GREEN),
            _ => assert_eq!(first_finding(&output), ("loop-cut-short".into(), culprit.into(), 5)),
        }
    }
}

#[cfg(unix)]
#[test]
fn every_command_takes_the_deepest_shader_on_a_stack_of_one_mebibyte() {
    let deep = format!("vec4({}gl_FragCoord.x{})", "cos(".repeat(245), ")".repeat(245));
    let folder = Folder::with_color("", &deep);
    for words in [
        "check a.frag a.frag",
        "convert a.frag --to 300",
        "run a.frag --size 8x8 --out a.png",
        "compare a.frag --size 8x8 --out b.png",
        "probe a.frag --size 8x8 --at 1,1",
        "export a.frag --out a.html",
    ] {
        let mut shell = Command::new("sh");
        shell.arg("-c").arg("ulimit -s 1024 && exec \"$0\" \"$@\"").arg(common::command().get_program());
        let output = Output::of(shell.args(words.split(' ')).current_dir(folder.path("")));
        assert_eq!(output.status, 0, "{words}: {}", output.stderr);
    }
}

#[test]
fn a_loop_cut_short_in_any_frame_of_an_animation_is_reported() {
    let shader = format!(
        "#version 300 es\n{HEAD}uniform int u_frame; out vec4 color; void main() {{
            int wanted = u_frame == 1 ? 70000 : 10; float taken = 0.0;
            while (taken < float(wanted)) taken += 1.0;
            color = vec4(0.0, step(float(wanted), taken), 0.0, 1.0);
        }}"
    );
    let folder = Folder::with(&[("a.frag", &shader)]);
    let output = folder.run("a.frag --frames 3 --out f%d.png");
    match output.status {
        0 => assert_draws(&common::read_png(&folder.path("f1.png")), |_, _| GREEN),
        _ => assert_eq!(first_finding(&output), ("loop-cut-short".into(), "a.frag".into(), 5)),
    }
}

#[test]
fn a_desktop_driver_takes_es_constants_and_samplers_indexed_by_a_loop() {
    let declarations = "uniform sampler2D layers[2]; float total() {
        float sum = 0.0; for (int i = 0; i < 2; i++) sum += texture2D(layers[i], vec2(0.5)).r; return sum; }";
    let folder = Folder::with_color(
        declarations,
        "vec4(total(), gl_MaxVaryingVectors, 0.0, gl_MaxVertexUniformVectors)",
    );
    assert_draws(&with_desktop_driver(&folder, "a.frag"), |_, _| GREEN);
}

#[test]
fn constant_arithmetic_of_any_length_is_drawn() {
    let (sum, list) = ("1 + ".repeat(200_000), "-2.0, ".repeat(1000));
    let folder =
        Folder::with_color("", &format!("vec4(({list}0.0), ({sum}0) / 200000, 1 - ({sum}1) + 200000, 1.0)"));
    assert_draws(&folder.picture("a.frag --timeout 100"), |_, _| GREEN);
}
