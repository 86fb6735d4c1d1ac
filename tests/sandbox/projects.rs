//! Shadertoy projects: folders of tabs, the site's JSON, and `#iChannel` lines.

use serde_json::{Value, json};

use crate::common::Output;
use crate::{Folder, assert_draws, first_finding};

fn tab(color: &str) -> String {
    format!(
        "void mainImage(out vec4 o, vec2 p) {{\n    vec2 uv = p / iResolution.xy;\n    o = {color};\n}}\n"
    )
}

/// Adds 1,000 and a sixteenth in each frame, which neither bytes nor 16-bit floats could hold.
const COUNTER: &str = "texture(iChannel0, uv) + STEP";
const COMMON: &str = "const float STEP = 1000.0625;\n";
const FRACTION: &str = "vec4(fract(texture(iChannel0, uv).rgb), 1)";

fn codes(output: &Output) -> Vec<String> {
    let found = output.json()["diagnostics"].as_array().unwrap().clone();
    found.iter().map(|finding| finding["code"].as_str().unwrap().to_owned()).collect()
}

fn counter([image, buffer, common]: [&str; 3]) -> Folder {
    Folder::with(&[(image, &tab(FRACTION)), (buffer, &tab(COUNTER)), (common, COMMON)])
}

fn exported(passes: Value) -> Folder {
    Folder::with(&[("toy.json", &json!({ "Shader": { "renderpass": passes } }).to_string())])
}

#[test]
fn a_folder_runs_its_buffer_in_floats_however_its_tabs_are_named() {
    let spellings = [
        ["Image.glsl", "Buffer A.glsl", "Common.glsl"],
        ["image.glsl", "buffer-a.glsl", "common.glsl"],
        ["IMAGE.FRAG", "BufA.frag", "Common.frag"],
    ];
    for names in spellings {
        let folder = counter(names);
        for subject in [".", names[0]] {
            assert_draws(&folder.picture(&format!("{subject} --frame 3")), |_, _| [0.25, 0.25, 0.25, 1.0]);
        }
        assert_eq!(codes(&folder.run(".")), ["channels-assumed"]);
    }
}

#[test]
fn any_pass_is_probed_at_any_frame() {
    let folder = counter(["Image.glsl", "Buffer A.glsl", "Common.glsl"]);
    let words =
        ["probe", ".", "--pass", "Buffer A", "--frame", "2", "--at", "3,3", "--size", "8x8", "--json"];
    let probed = Output::of(crate::common::command().current_dir(folder.path("")).args(words)).json();
    let last = probed["events"].as_array().unwrap().iter().rfind(|event| event["name"] == "o").unwrap();
    assert_eq!((&last["value"][0], &last["line"]), (&json!(3000.1875), &json!(3)), "{last}");
}

#[test]
fn a_fault_is_placed_in_its_own_tab() {
    let folder = counter(["Image.glsl", "Buffer A.glsl", "Common.glsl"]);
    folder.write("Common.glsl", "\nconst float STEP = 1;\n");
    let (code, file, line) = first_finding(&folder.run("."));
    assert!(code == "int-for-float" && file.ends_with("Common.glsl") && line == 2, "{code} {file} {line}");
}

#[test]
fn the_sites_json_wires_channels_and_sets_their_samplers() {
    for (wrap, read) in [("repeat", (|u| u) as fn(f32) -> f32), ("clamp", |_| 39.5 / 40.0)] {
        let sampler = json!({ "filter": "nearest", "wrap": wrap });
        let folder = exported(json!([
            { "type": "image", "name": "Image", "code": tab("vec4(texture(iChannel2, uv + 1.0).r, 0, 0, 1)"),
              "inputs": [{ "id": "b", "type": "buffer", "channel": 2, "sampler": sampler }] },
            { "type": "buffer", "name": "Buffer B", "code": tab("uv.xxxx"), "inputs": [], "outputs": [{ "id": "b" }] },
        ]));
        assert_draws(&folder.picture("toy.json"), |u, _| [read(u), 0.0, 0.0, 1.0]);
    }
}

#[test]
fn the_cube_map_tab_is_drawn_on_all_six_faces() {
    let cube = "void mainCubemap(out vec4 o, vec2 p, vec3 from, vec3 way) { o = vec4(0.5 + 0.5 * way, 1); }";
    let way = "normalize(vec3(sin(6.283 * uv.x), 6.0 * uv.y - 3.0, cos(6.283 * uv.x)))";
    let image = tab(&format!("vec4(step(0.01, abs(texture(iChannel0, {way}).rgb - 0.5 - 0.5 * {way})), 1)"));
    let folder = Folder::with(&[("Image.glsl", &image), ("Cube A.glsl", cube)]);
    assert_draws(&folder.picture("."), |_, _| [0.0, 0.0, 0.0, 1.0]);
}

#[test]
fn the_keyboard_has_rows_for_held_pressed_and_toggled() {
    let rows = "vec4(texelFetch(iChannel1, ivec2(65, 0), 0).x, texelFetch(iChannel1, ivec2(65, 1), 0).x, texelFetch(iChannel1, ivec2(65, 2), 0).x, 1)";
    let folder = Folder::with(&[("a.glsl", &format!("#iChannel1 \"keyboard\"\n{}", tab(rows)))]);
    assert_draws(&folder.picture("a.glsl --set keys=65 --frame 0"), |_, _| [1.0; 4]);
    assert_draws(&folder.picture("a.glsl --set keys=65 --frame 1"), |_, _| [1.0, 0.0, 1.0, 1.0]);
    assert_draws(&folder.picture("a.glsl --set keys=66"), |_, _| [0.0, 0.0, 0.0, 1.0]);
}

#[test]
fn channel_lines_name_passes_and_missing_media_gets_a_stand_in() {
    let shown = tab("vec4(texture(iChannel0, uv).rg, 0, 1)");
    let folder = Folder::with(&[
        ("a.glsl", &format!("#iChannel0 \"file://ramp.glsl\"\n{shown}")),
        ("ramp.glsl", &tab("vec4(uv, 0, 1)")),
        ("b.glsl", &format!("#iChannel0 \"file://gone.png\"\n{shown}")),
    ]);
    assert_draws(&folder.picture("a.glsl"), |u, v| [u, v, 0.0, 1.0]);
    assert_eq!(codes(&folder.run("b.glsl")), ["media-missing"]);
    assert_ne!(folder.picture("b.glsl").pixel(3, 3), folder.picture("b.glsl").pixel(23, 13));
}

#[test]
fn what_is_no_project_is_told_so() {
    let folder = Folder::with(&[("empty.json", "{}"), ("cut.json", "{\"renderpass\": [")]);
    for (subject, words) in [(".", "Image.glsl"), ("empty.json", "Shadertoy"), ("cut.json", "Shadertoy")] {
        let output = folder.run(subject);
        assert!(output.status == 2 && output.stdout.contains(words), "{output:?}");
    }
}
