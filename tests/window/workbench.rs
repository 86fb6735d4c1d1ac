//! The whole window, at 1024x640, with the picture at 160x120 so that it can be found on the screen.

use std::ops::Range;

use glessons::Picture;

use crate::common::read_png;
use crate::desktop::{Desktop, ENDLESS, headless, shader};

const SIZE: (u32, u32) = (1024, 640);
/// Columns and rows from the top left: a lesson's code panel, and a file's, below their tabs.
const LESSON_CODE: [Range<u32>; 2] = [395..1024, 430..640];
const FILE_CODE: [Range<u32>; 2] = [0..505, 75..300];
const TEXT: [Range<u32>; 2] = [0..380, 40..400];
/// The inks of probed values, of faults and of warnings.
const GREEN: [u8; 3] = [0x8f, 0xdb, 0x9a];
const RED: [u8; 3] = [0xff, 0x85, 0x85];
const YELLOW: [u8; 3] = [0xf2, 0xc6, 0x6d];

fn open(mut desktop: Desktop, args: &[&str]) -> Desktop {
    desktop.open(&[&["run", "--size", "160x120"], args].concat());
    desktop.resize(SIZE.0, SIZE.1);
    desktop
}

fn open_file(text: &str) -> Desktop {
    let desktop = Desktop::new();
    desktop.write("a.frag", text);
    open(desktop, &["a.frag"])
}

fn small(args: &[&str]) -> Picture {
    headless(&[args, &["--size", "160x120"]].concat())
}

fn flat(color: [u8; 4]) -> Picture {
    Picture::from_fn(160, 120, |_, _| color)
}

/// Waits until the screen holds exactly these pixels, in the middle of the panel, and returns their top left.
#[track_caller]
fn wait_for_picture(desktop: &Desktop, expected: &Picture) -> (u32, u32) {
    desktop.wait("the expected picture", || {
        let screen = desktop.screenshot();
        let holds_at = |&(left, bottom): &(u32, u32)| {
            (0..120).all(|y| (0..160).all(|x| screen.pixel(left + x, bottom + y) == expected.pixel(x, y)))
        };
        let is_laid_out = (screen.width(), screen.height()) == SIZE;
        let corners = (620..700).flat_map(|left| (240..420).map(move |bottom| (left, bottom)));
        corners.filter(|_| is_laid_out).find(holds_at).map(|(left, bottom)| (left, SIZE.1 - bottom - 120))
    })
}

fn part(desktop: &Desktop, [columns, rows]: [Range<u32>; 2]) -> Vec<[u8; 4]> {
    let screen = desktop.screenshot();
    rows.flat_map(|y| columns.clone().map(move |x| (x, y)))
        .map(|(x, y)| screen.pixel(x, SIZE.1 - 1 - y))
        .collect()
}

/// Does something, and waits until that part of the window has changed and come to rest.
#[track_caller]
fn expect_change(desktop: &Desktop, area: [Range<u32>; 2], act: impl FnOnce()) {
    let before = part(desktop, area.clone());
    let mut last = before.clone();
    act();
    desktop.wait_until("a change", || {
        std::mem::replace(&mut last, part(desktop, area.clone())) == last && last != before
    });
}

fn has_ink(desktop: &Desktop, area: [Range<u32>; 2], ink: [u8; 3]) -> bool {
    part(desktop, area).iter().any(|pixel| (0..3).all(|channel| pixel[channel].abs_diff(ink[channel]) < 12))
}

/// Replaces all the text in the editor that is at this place.
fn retype(desktop: &Desktop, place: (u32, u32), text: &str) {
    desktop.click(place);
    desktop.press("ctrl+a");
    desktop.type_text(text);
}

#[test]
#[ignore = "needs Xvfb"]
fn with_no_arguments_it_opens_lesson_one_where_text_and_steps_move_together() {
    let mut desktop = Desktop::new();
    desktop.open(&[]);
    desktop.wait_for_title("1.1 ");
    desktop.press("Down Down");
    desktop.wait_for_title("3.1 ");
    desktop.press("Down");
    desktop.wait_for_title("4.1 ");
    desktop.wait_until("the text lead on", || {
        desktop.scroll_down((200, 300));
        ["4.2 ", "4.3 "].iter().any(|step| desktop.title().starts_with(step))
    });
    assert!(desktop.title().is_ascii());
    desktop.press("l");
    desktop.wait_until("a Chinese title", || !desktop.title().is_ascii());
    desktop.press("Escape");
    assert_eq!(desktop.wait_for_exit(), 0);
}

#[test]
#[ignore = "needs Xvfb"]
fn each_step_and_api_shows_the_headless_pixels() {
    let desktop = open(Desktop::new(), &["10", "--trace"]);
    wait_for_picture(&desktop, &small(&["10.1"]));
    expect_change(&desktop, TEXT, || desktop.press("Right"));
    wait_for_picture(&desktop, &small(&["10.2"]));
    expect_change(&desktop, LESSON_CODE, || desktop.press("a"));
    desktop.wait_for_words("glsl/es300/10-colored-triangle/2-");
    let [webgl1, gles3] = ["webgl1", "gles3"].map(|api| small(&["10.2", "--api", api]));
    wait_for_picture(&desktop, &gles3);
    expect_change(&desktop, LESSON_CODE, || desktop.press("a"));
    desktop.wait_until("both pictures saved", || {
        let _ = std::fs::remove_file(desktop.path("glessons-10.2.png"));
        desktop.press("p");
        desktop.wait_until("a file", || desktop.path("glessons-10.2.png").exists());
        read_png(&desktop.path("glessons-10.2.png")) == Picture::side_by_side(&[&webgl1, &gles3])
    });
}

#[test]
#[ignore = "needs Xvfb"]
fn a_call_can_be_unticked_or_selected() {
    let desktop = open(Desktop::new(), &["10", "--trace"]);
    let whole = small(&["10.1"]);
    wait_for_picture(&desktop, &whole);
    desktop.wait_for_words("drawArrays");
    expect_change(&desktop, LESSON_CODE, || desktop.press("4"));
    // The list ends with `useProgram` and `drawArrays`, after five calls that set up the colours.
    let row = |from_end: u32| SIZE.1 - 10 - 21 * from_end;
    desktop.click((405, row(5)));
    wait_for_picture(&desktop, &small(&["10.1", "--skip", "enableVertexAttribArray:2"]));
    desktop.wait_for_words("attribute-not-enabled");
    desktop.click((405, row(5)));
    wait_for_picture(&desktop, &whole);

    desktop.click((500, row(1)));
    wait_for_picture(&desktop, &small(&["10.1", "--skip", "drawArrays"]));
    desktop.wait_until("the vertices' numbers", || has_ink(&desktop, [740..1024, 430..640], GREEN));
    expect_change(&desktop, LESSON_CODE, || desktop.press("3"));
    desktop.wait_until("its line in the JavaScript marked", || {
        let edge = part(&desktop, [392..393, 440..630]);
        edge.iter().filter(|pixel| **pixel != edge[0]).count().abs_diff(18) <= 1
    });
    desktop.press("Escape");
    wait_for_picture(&desktop, &whole);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_typed_error_keeps_the_last_picture_until_it_is_mended_and_saving_is_explicit() {
    let original = shader("0.0, 0.0, 1.0");
    let mut desktop = open_file(&original);
    wait_for_picture(&desktop, &flat([0, 0, 255, 255]));
    retype(&desktop, (300, 280), "void main() { gl_FragColor = vec4(1, 0, 1, 1); ");
    desktop.wait_until("the fault at its line", || has_ink(&desktop, FILE_CODE, RED));
    wait_for_picture(&desktop, &flat([0, 0, 255, 255]));
    desktop.type_text("}");
    wait_for_picture(&desktop, &flat([255, 0, 255, 255]));
    desktop.wait_until("the fault go", || !has_ink(&desktop, FILE_CODE, RED));
    assert_eq!(desktop.read("a.frag"), original);

    desktop.press("ctrl+s");
    desktop.wait_for_title("a.frag");
    assert_eq!(desktop.read("a.frag"), "void main() { gl_FragColor = vec4(1, 0, 1, 1); }");

    desktop.type_text(" // mine");
    desktop.wait_for_title("*a.frag");
    desktop.write("a.frag", &original);
    expect_change(&desktop, TEXT, || desktop.press("ctrl+s"));
    desktop.press("Return");
    desktop.wait_for_title("a.frag");
    assert!(desktop.read("a-2.frag").ends_with("// mine"));
    assert_eq!(desktop.read("a.frag"), original);
    desktop.press("ctrl+q");
    assert_eq!(desktop.wait_for_exit(), 0);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_lessons_edits_outlast_a_change_of_lesson_and_closing_offers_to_save_them() {
    let mut desktop = open(Desktop::new(), &["1"]);
    wait_for_picture(&desktop, &small(&["1"]));
    retype(&desktop, (800, 600), "void main() { gl_FragColor = vec4(0, 1, 1, 1); }");
    wait_for_picture(&desktop, &flat([0, 255, 255, 255]));
    expect_change(&desktop, LESSON_CODE, || desktop.press("Escape"));
    desktop.press("Down");
    desktop.wait_for_title("*2.1 ");
    desktop.press("Up");
    desktop.wait_for_title("*1.1 ");
    wait_for_picture(&desktop, &flat([0, 255, 255, 255]));

    let middle = [400..600, 250..390];
    expect_change(&desktop, middle.clone(), || desktop.press("ctrl+q"));
    expect_change(&desktop, middle, || desktop.press("Return"));
    desktop.press("Return");
    assert_eq!(desktop.wait_for_exit(), 0);
    assert_eq!(
        small(&["1", "--edit", desktop.path("my-shaders").to_str().unwrap()]),
        flat([0, 255, 255, 255])
    );
}

#[test]
#[ignore = "needs Xvfb"]
fn clicking_a_pixel_probes_that_very_pixel() {
    // Only pixel 30,99 makes a NaN, which the probe marks in red.
    let text = "precision highp float;\nvoid main() {\n    float gap = distance(gl_FragCoord.xy, vec2(30.5, 99.5));\n    \
                float root = sqrt(gap - 0.5);\n    gl_FragColor = vec4(0.0, 0.0, 1.0, 1.0);\n}\n";
    let desktop = open_file(text);
    let (left, top) = wait_for_picture(&desktop, &flat([0, 0, 255, 255]));
    desktop.click((left + 31, top + 20));
    desktop.wait_until("values beside the source", || has_ink(&desktop, FILE_CODE, GREEN));
    assert!(!has_ink(&desktop, FILE_CODE, RED));
    desktop.click((left + 30, top + 20));
    desktop.wait_until("the NaN marked", || has_ink(&desktop, FILE_CODE, RED));
}

#[test]
#[ignore = "needs Xvfb"]
fn the_probe_sees_all_that_earlier_frames_left_in_the_backbuffer() {
    // Only a pixel that has been adding up for many frames makes a NaN.
    let text = "precision highp float; uniform sampler2D backbuffer;\nvoid main() {\n    \
                float old = texture2D(backbuffer, vec2(0.5)).b;\n    float root = sqrt(0.9 - old);\n    \
                gl_FragColor = vec4(0.0, 0.0, old + 0.04, 1.0);\n}\n";
    let desktop = open_file(text);
    let (left, top) = wait_for_picture(&desktop, &flat([0, 0, 255, 255]));
    assert!(!has_ink(&desktop, FILE_CODE, RED));
    desktop.click((left + 30, top + 20));
    desktop.wait_until("the NaN marked", || has_ink(&desktop, FILE_CODE, RED));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_slider_sets_a_uniform_and_time_can_be_stepped() {
    let desktop = Desktop::new();
    let text = shader("step(0.5, u_level), step(0.04, u_time), 1.0").replace("vec2 u_mouse", "float u_level");
    desktop.write("a.frag", &text);
    let desktop = open(desktop, &["a.frag", "--time", "0", "--trace"]);
    wait_for_picture(&desktop, &flat([0, 0, 255, 255]));
    desktop.wait_for_words("drawArrays");
    expect_change(&desktop, FILE_CODE, || desktop.press("5"));
    desktop.click((270, 98));
    wait_for_picture(&desktop, &flat([255, 0, 255, 255]));
    desktop.press("period period period");
    wait_for_picture(&desktop, &flat([255; 4]));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_member_of_a_wgsl_block_has_a_slider_too() {
    let desktop = Desktop::new();
    let text = "struct Paint { level: f32 }\n@group(0) @binding(0) var<uniform> paint: Paint;\n\
                @fragment fn main() -> @location(0) vec4f { return vec4f(step(0.2, paint.level), 0, 1, 1); }";
    desktop.write("a.wgsl", text);
    let desktop = open(desktop, &["a.wgsl", "--trace"]);
    wait_for_picture(&desktop, &flat([0, 0, 255, 255]));
    desktop.wait_for_words("drawArrays");
    expect_change(&desktop, FILE_CODE, || desktop.press("5"));
    desktop.click((230, 98));
    wait_for_picture(&desktop, &flat([255, 0, 255, 255]));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_broken_step_keeps_its_diagnosis_until_it_is_asked_for() {
    let desktop = open(Desktop::new(), &["13.5"]);
    let column = || [0..380, 40..640];
    desktop.wait_for_words("u_resolution");
    // The panel of findings, which has the colour of the stage, comes up with only its button.
    desktop.wait_until("the panel", || part(&desktop, [4..5, 630..631]) == [[0x22, 0x25, 0x2d, 255]]);
    assert!(!has_ink(&desktop, LESSON_CODE, RED) && !has_ink(&desktop, column(), RED));
    desktop.click((60, 620));
    desktop
        .wait_until("the fault", || has_ink(&desktop, LESSON_CODE, RED) && has_ink(&desktop, column(), RED));
}

#[test]
#[ignore = "needs Xvfb"]
fn time_starts_again_with_each_lesson() {
    let desktop = open(Desktop::new(), &["4", "--time", "2"]);
    wait_for_picture(&desktop, &small(&["4"]));
    desktop.press("Down");
    wait_for_picture(&desktop, &small(&["5", "--time", "0"]));
}

#[test]
#[ignore = "needs Xvfb"]
fn with_no_chinese_font_it_says_which_to_install() {
    let mut desktop = Desktop::new();
    desktop.write("fonts.conf", "<fontconfig/>");
    desktop.open_with(
        desktop
            .command()
            .env("FONTCONFIG_FILE", desktop.path("fonts.conf"))
            .args(["run", "1", "--size", "160x120"]),
    );
    desktop.resize(SIZE.0, SIZE.1);
    wait_for_picture(&desktop, &small(&["1"]));
    let has_advice = || has_ink(&desktop, [0..1024, 40..80], YELLOW);
    assert!(!has_advice());
    desktop.press("l");
    desktop.wait_until("the advice", has_advice);
}

#[test]
#[ignore = "needs Xvfb"]
fn an_endless_shader_leaves_the_editor_working() {
    let desktop = Desktop::new();
    desktop.write("a.frag", ENDLESS);
    let desktop = open(desktop, &["a.frag", "--timeout", "1000"]);
    wait_for_picture(&desktop, &flat([0, 0, 0, 255]));
    retype(&desktop, (300, 280), "void main() { gl_FragColor = vec4(1, 1, 0, 1); }");
    wait_for_picture(&desktop, &flat([255, 255, 0, 255]));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_still_picture_comes_to_use_no_cpu() {
    let desktop = open(Desktop::new(), &["10"]);
    wait_for_picture(&desktop, &small(&["10"]));
    desktop.click((800, 600));
    let (mut last, mut quiet_looks) = (0, 0);
    desktop.wait_until("twenty looks with no CPU used between them", || {
        quiet_looks =
            if std::mem::replace(&mut last, desktop.cpu_time()) == last { quiet_looks + 1 } else { 0 };
        quiet_looks == 20
    });
}

#[test]
#[ignore = "needs Xvfb and Chromium"]
fn a_page_is_shown_probed_in_its_own_source_and_run_again_on_save() {
    let page = |color: &str| {
        format!(
            "<canvas id=c width=160 height=120></canvas><script>
const text = `void main() {{ gl_FragColor = vec4({color}, 1); }}`;
const gl = c.getContext('webgl'), program = gl.createProgram();
const point = 'void main() {{ gl_Position = vec4(0, 0, 0, 1); gl_PointSize = 200.0; }}';
for (const [stage, source] of [[gl.VERTEX_SHADER, point], [gl.FRAGMENT_SHADER, text]]) {{
  const shader = gl.createShader(stage);
  gl.shaderSource(shader, source); gl.compileShader(shader); gl.attachShader(program, shader);
}}
gl.linkProgram(program); gl.useProgram(program); gl.drawArrays(gl.POINTS, 0, 1);
</script>"
        )
    };
    let desktop = Desktop::new();
    desktop.write("a.html", &page("1, 0, 1"));
    let desktop = open(desktop, &["a.html", "--trace"]);
    let (left, top) = wait_for_picture(&desktop, &flat([255, 0, 255, 255]));
    desktop.wait_for_words("drawArrays(POINTS, 0, 1)");
    expect_change(&desktop, FILE_CODE, || desktop.click((left + 80, top + 60)));
    desktop.press("Escape");
    desktop.write("a.html", &page("0, 1, 1"));
    wait_for_picture(&desktop, &flat([0, 255, 255, 255]));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_steps_javascript_is_redrawn_as_it_is_typed_and_saved_like_a_shader() {
    let mut desktop = open(Desktop::new(), &["1"]);
    wait_for_picture(&desktop, &small(&["1"]));
    expect_change(&desktop, LESSON_CODE, || desktop.press("3"));
    let script =
        "gl = document.querySelector('a').getContext('webgl'); gl.clearColor(0, 1, 1, 1); gl.clear(16384)";
    retype(&desktop, (800, 600), script);
    wait_for_picture(&desktop, &flat([0, 255, 255, 255]));
    desktop.type_text(")");
    desktop.wait_until("the fault at its line", || has_ink(&desktop, LESSON_CODE, RED));
    wait_for_picture(&desktop, &flat([0, 255, 255, 255]));
    desktop.press("BackSpace");

    let middle = [400..600, 250..390];
    expect_change(&desktop, middle.clone(), || desktop.press("ctrl+q"));
    expect_change(&desktop, middle, || desktop.press("Return"));
    desktop.press("Return");
    assert_eq!(desktop.wait_for_exit(), 0);
    assert_eq!(desktop.read("my-shaders/1.1-orange.webgl1.js"), script);
}
