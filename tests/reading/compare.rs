use glessons::Picture;

use crate::common::{glessons, picture, read_png};
use crate::{assert_fits, shown};

#[test]
fn differences_stand_side_by_side_marked_and_explained() {
    for columns in [60, 80, 120] {
        let text = shown(columns, &["compare", "10", "--size", "60x40"]);
        assert_fits(&text, columns);
        let row = text.lines().position(|line| line.contains("attribute vec4")).unwrap();
        let [code, marks] = [row, row + 1].map(|row| text.lines().nth(row).unwrap());
        assert!(code.split_once('│').unwrap().1.contains("in vec4"), "{text}");
        assert_eq!(marks.find("^^^^^^^^^ "), code.find("attribute"), "{text}");
        assert!(text.contains("`attribute` becomes `in`") && text.contains("same in all 2400 pixels"));
    }
    assert!(shown(80, &["compare", "10", "--lang", "zh"]).contains("`attribute` 改为 `in`"));
}

#[test]
fn json_has_the_difference_and_the_reasons() {
    let comparison = glessons(&["compare", "10", "--json", "--size", "60x40"]).json();
    assert!(comparison["differing_pixels"] == 0 && comparison["max_difference"] == 0, "{comparison}");
    let first = &comparison["shaders"][0]["differences"][0];
    assert!(first["webgl1"].is_null() && first["gles3"]["text"] == "#version 300 es", "{first}");
    assert!(first["reasons"][0].as_str().unwrap().contains("first line"));
}

#[test]
fn out_holds_both_pictures_and_their_difference() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("both.png");
    assert_eq!(glessons(&["compare", "10", "--size", "60x40", "--out", file.to_str().unwrap()]).status, 0);
    let [webgl1, gles3] = ["webgl1", "gles3"].map(|api| picture(&["10", "--size", "60x40", "--api", api]));
    let black = Picture::from_fn(60, 40, |_, _| [0, 0, 0, 255]);
    assert_eq!(read_png(&file), Picture::side_by_side(&[&webgl1, &gles3, &black]));
}

#[test]
fn a_fault_is_diagnosed_under_each_api() {
    let output = glessons(&["compare", "10", "--size", "60x40", "--skip", "useProgram"]);
    assert_eq!((output.status, output.stdout.matches("[no-program]").count()), (1, 2), "{output:?}");
    assert!(output.stdout.contains("Diagnostics under GLES3"));
}

#[test]
fn options_that_make_no_sense_are_refused() {
    for (option, value, cause) in [("--api", "gles3", "both APIs"), ("--skip", "useProgam", "`useProgram`")] {
        let output = glessons(&["compare", "10", "--size", "60x40", option, value]);
        assert!(output.status == 2 && output.stderr.contains(cause), "{output:?}");
    }
}

#[test]
fn wgsl_stands_beside_the_glsl_generated_from_it() {
    let args = ["compare", "21.1", "--size", "16x16"];
    let text = shown(120, &args);
    assert!(text.lines().any(|line| line.contains(".wgsl ") && line.ends_with(".wgsl.vert")), "{text}");
    assert!(["no WebGL1 form", "@fragment", "#version 300 es"].iter().all(|part| text.contains(part)));
    assert!(glessons(&[&args[..], &["--json"]].concat()).json()["differing_pixels"].is_null());
}

#[test]
fn a_step_that_needs_es3_says_so() {
    let text = shown(80, &["compare", "18.1", "--size", "16x16"]);
    assert!(text.contains("only a GLES3 form") && text.contains("#version 300 es"), "{text}");
}

#[test]
fn nothing_is_written_when_the_shaders_do_not_build() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("both.png");
    let output = glessons(&["compare", "13.5", "--size", "16x16", "--out", file.to_str().unwrap()]);
    assert!(output.status == 1 && !file.exists() && output.stdout.contains("nothing is drawn"), "{output:?}");
}

#[test]
fn a_users_file_runs_under_both_and_stays_text() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("mine.frag");
    std::fs::write(&file, "\u{feff}// 白 \x1b[2J\r\nvoid main() { gl_FragColor = vec4(1.0); }\r\n").unwrap();
    let text = shown(200, &["compare", file.to_str().unwrap(), "--size", "4x4"]);
    assert!(text.contains(" 1 // 白 \u{fffd}[2J ") && text.contains("same in all 16 pixels"), "{text}");
}
