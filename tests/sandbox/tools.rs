//! Shaders for glslViewer, three.js and p5.

use glessons::Picture;

use crate::{Folder, HEAD, assert_draws, first_finding, fragment};

const LOOP: &str = "float sum(int n) { float s = 0.0; for (int i = 0; i < n; i++) s += 0.25; return s; }";

#[test]
fn only_a_file_that_is_plainly_glslviewers_moves_to_300_by_itself() {
    let folder = Folder::with(&[
        ("plain.frag", &fragment(LOOP, "vec4(sum(2), 0, 0, 1)")),
        ("lib/sum.glsl", LOOP),
        ("viewer.frag", &fragment("#include \"sum.glsl\"", "vec4(sum(2), 0, 0, 1)")),
    ]);
    for refused in ["plain.frag", "viewer.frag -I lib --api webgl1"] {
        assert_eq!(first_finding(&folder.run(refused)).0, "loop-bound");
    }
    for taken in ["plain.frag --api gles3", "plain.frag --like glslviewer", "viewer.frag -I lib"] {
        assert_draws(&folder.picture(taken), |_, _| [0.5, 0.0, 0.0, 1.0]);
    }
    assert_eq!(folder.run("viewer.frag -I lib").json()["diagnostics"][0]["severity"], "note");
    assert_eq!(folder.run("1 --like three").status, 2);
}

#[test]
fn macros_come_from_the_platform_and_the_command_line() {
    let tests = "#if defined(PLATFORM_LINUX) || defined(PLATFORM_OSX) || defined(PLATFORM_WIN)\n#define RED 1.0\n#endif";
    let folder = Folder::with_color(tests, "vec4(RED, GREEN, ON, 1)");
    assert_draws(&folder.picture("a.frag -D GREEN=0.5 -DON"), |_, _| [1.0, 0.5, 1.0, 1.0]);
}

#[test]
fn a_desktop_version_line_and_the_camera_work_as_in_glslviewer() {
    let text = "#version 330 core\nuniform vec3 u_camera;\nout vec4 color;\nvoid main() { color = vec4(u_camera / 4.0, 1); }";
    let folder = Folder::with(&[("a.frag", text)]);
    assert_draws(&folder.picture("a.frag --like glslviewer"), |_, _| [0.0, 0.0, 0.5, 1.0]);
    assert_eq!(folder.run("a.frag").status, 1);
}

#[test]
fn post_processing_reads_the_scene_and_a_buffer_has_the_size_in_its_comment() {
    let text = format!(
        "{HEAD}uniform sampler2D u_scene;\nuniform sampler2D u_buffer0; // 8x4\nuniform vec2 u_resolution;
void main() {{
#if defined(BUFFER_0)
    gl_FragColor = vec4(gl_FragCoord.xy / vec2(8, 4), 0, 1);
#elif defined(POSTPROCESSING)
    gl_FragColor = texture2D(u_scene, gl_FragCoord.xy / u_resolution).bgra;
#else
    gl_FragColor = texture2D(u_buffer0, vec2(0.5, 0.25));
#endif
}}"
    );
    assert_draws(&Folder::with(&[("a.frag", &text)]).picture("a.frag"), |_, _| [0.0, 0.25, 0.5, 1.0]);
}

#[test]
fn three_supplies_a_precision_and_its_matrices() {
    let folder = Folder::with(&[
        ("a.frag", "varying vec2 vUv;\nvoid main() { gl_FragColor = vec4(vUv, 0, 1); }"),
        (
            "a.vert",
            "varying vec2 vUv;\nvoid main() { vUv = uv; gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1); }",
        ),
    ]);
    assert_draws(&folder.picture("a.frag a.vert --like three"), |u, v| [u, v, 0.0, 1.0]);
    assert_eq!(first_finding(&folder.run("a.frag")).0, "no-precision");
}

#[test]
fn p5s_quad_runs_from_0_to_1_and_its_images_from_the_top() {
    let vertex = "attribute vec3 aPosition;\nattribute vec2 aTexCoord;\nvarying vec2 at;
void main() { at = aTexCoord; gl_Position = vec4(aPosition.xy * 2.0 - 1.0, 0, 1); }";
    let shown = fragment(
        "varying vec2 at; uniform sampler2D photo;",
        "vec4(at, texture2D(photo, vec2(0.5, 0.01)).b, 1)",
    );
    let folder = Folder::with(&[("a.vert", vertex), ("a.frag", &shown)]);
    folder.write_png("top.png", &Picture::from_fn(4, 4, |_, y| [0, 0, if y > 1 { 255 } else { 0 }, 255]));
    assert_draws(&folder.picture("a.frag a.vert --like p5 --texture top.png"), |u, v| [u, v, 1.0, 1.0]);
    assert!(folder.run("a.frag a.vert --texture top.png").stdout.contains("--like p5"));
}

#[test]
fn a_format_that_we_do_not_run_gets_one_message_with_its_name() {
    let formats =
        [("o += vec4(FC.xy / r, 0, 1);", "twigl"), ("shader_type canvas_item;\nvoid fragment() {}", "Godot")];
    for (text, name) in formats {
        let found = Folder::with(&[("a.frag", text)]).run("a.frag").json()["diagnostics"].clone();
        assert!(found[1].is_null() && found[0]["message"].as_str().unwrap().contains(name), "{found}");
    }
}
