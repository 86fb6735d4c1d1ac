//! `glessons convert`, and the same shader running on the driver as it does in a browser.

mod common;

use std::fs;
use std::path::Path;

use common::chromium::{self, Shader};
use common::{Output, command, draw, glessons, picture, share_within, shared};
use glessons::{Api, Canvas, Gl};
use rayon::prelude::*;
use serde_json::Value;

const WAVES: &str = "precision mediump float;\nvoid main() { gl_FragColor = vec4(0.5); } // 灰色\n";

fn text(path: &Path) -> &str {
    path.to_str().unwrap()
}

#[test]
fn converted_lesson_shaders_draw_the_same_picture() {
    for step in ["5.1", "9.3", "10.1", "12.1", "23.1", "28.1"] {
        for (from, to, api) in [("webgl1", "300", "gles3"), ("gles3", "100", "webgl1")] {
            let folder = tempfile::tempdir().unwrap();
            let edited = |api| {
                picture(&[
                    step,
                    "--api",
                    api,
                    "--size",
                    "96x64",
                    "--time",
                    "2.5",
                    "--edit",
                    text(folder.path()),
                ])
            };
            let original = edited(from);
            let copies: Vec<_> = fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().path()).collect();
            for copy in copies.iter().filter(|copy| !text(copy).ends_with(".js")) {
                let converted = text(copy).replace(&format!(".{from}."), &format!(".{api}."));
                assert_eq!(glessons(&["convert", text(copy), "--to", to, "--out", &converted]).status, 0);
            }
            assert_eq!(edited(api), original, "{step} to {to}");
            assert_eq!(
                fs::read_dir(&folder).unwrap().count(),
                copies.len() * 2,
                "the converted files were not used"
            );
        }
    }
}

#[test]
fn the_input_is_replaced_only_when_asked() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("波浪 1.FRAG");
    let saved_on_windows = format!("\u{feff}{}", WAVES.replace('\n', "\r\n"));
    fs::write(&file, &saved_on_windows).unwrap();
    let same_file = folder.path().join(".").join("波浪 1.FRAG");
    let refused = glessons(&["convert", text(&file), "--to", "300", "--out", text(&same_file)]);
    assert!(refused.status == 2 && refused.stderr.contains("--in-place"), "{refused:?}");
    assert_eq!(fs::read_to_string(&file).unwrap(), saved_on_windows);

    let printed = glessons(&["convert", text(&file), "--to", "300"]).stdout;
    assert!(
        printed.starts_with("\u{feff}#version 300 es\r\n")
            && printed.contains("fragColor = vec4(0.5); } // 灰色")
    );
    assert_eq!(glessons(&["convert", text(&file), "--to", "300", "--in-place"]).status, 0);
    assert_eq!(fs::read_to_string(&file).unwrap(), printed);
}

#[test]
fn a_shader_that_cannot_be_converted_writes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let (file, out) = (folder.path().join("a.frag"), folder.path().join("b.frag"));
    fs::write(
        &file,
        "#version 300 es\nprecision highp float;\nflat in int n;\nout vec4 o;\nvoid main() { o = vec4(n); }",
    )
    .unwrap();
    let refused = glessons(&["convert", text(&file), "--to", "100", "--json", "--out", text(&out)]);
    assert_eq!((refused.status, out.exists()), (1, false));
    assert_eq!(refused.json()["diagnostics"][0]["line"], 3);
}

#[test]
fn the_driver_is_made_to_do_what_a_browser_does() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("a.frag");
    for (what, source) in [
        (
            "a computed global",
            "uniform vec2 u_resolution; float g = u_resolution.x / 4.0; void main() { gl_FragColor = vec4(0, g, 0, 1); }",
        ),
        (
            "unset variables",
            "float a; struct S { vec2 v[2]; }; void f(out float o) { o += 1.0; } void main() { float b, c; S s; f(c); gl_FragColor += vec4(a + b, c, s.v[1].y, 1); }",
        ),
        (
            "no extension macro",
            "void main() {\n#ifndef GL_OES_standard_derivatives\ngl_FragColor = vec4(0, 1, 0, 1);\n#endif\n}",
        ),
        (
            "32-bit integers",
            "void main() { int n = int(gl_FragCoord.z * 2.0) * 40000; gl_FragColor = vec4(0, n > 39999, 0, 1); }",
        ),
        (
            "an expression in #line",
            "#line 2 + 3\nvoid main() { gl_FragColor = vec4(0, __LINE__ == 5, 0, 1); }",
        ),
        (
            "texture LOD",
            "#extension GL_EXT_shader_texture_lod : enable\nuniform sampler2D texture; void main() { gl_FragColor = vec4(0, 1, 0, texture2DLodEXT(texture, vec2(0), 1.0).a + 1.0); }",
        ),
    ] {
        let (head, body) =
            source.strip_prefix("#extension").and(source.split_once('\n')).unwrap_or(("", source));
        fs::write(&file, format!("{head}\nprecision mediump float;\n{body}")).unwrap();
        let (picture, output) = draw(&[text(&file), "--size", "4x4"]);
        assert_eq!(picture.map(|picture| picture.pixel(1, 1)), Some([0, 255, 0, 255]), "{what}: {output:?}");
    }
}

#[test]
fn a_desktop_core_profile_draws_every_step_the_same() {
    let lessons = glessons(&["list", "--json"]).json();
    let last_steps = lessons["lessons"].as_array().unwrap().iter().map(|lesson| {
        lesson["steps"].as_array().unwrap().iter().rfind(|step| step["broken"] == false).unwrap()
    });
    for step in last_steps {
        let (folder, id) = (tempfile::tempdir().unwrap(), step["id"].as_str().unwrap());
        let out = folder.path().join("desktop.png");
        let options = [id, "--size", "96x64", "--time", "0.5", "--precision", "browser"];
        let run = Output::of(
            command()
                .env("GLESSONS_DRIVER", "desktop")
                .arg("run")
                .args(options)
                .args(["--alpha", "--out"])
                .arg(&out),
        );
        assert_eq!(run.status, 0, "{id}: {run:?}");
        // The two compilers may order arithmetic differently, which moves a pixel on a hard edge.
        assert!(share_within(&common::read_png(&out), &picture(&options), 2) > 0.995, "{id}");
    }
}

fn accepted_corpus() -> Vec<Value> {
    let rows = ["conformance", "browser-rules"]
        .map(|name| fs::read_to_string(shared(&format!("shaders/{name}.jsonl"))).unwrap());
    let rows =
        rows.iter().flat_map(|rows| rows.lines()).map(|row| serde_json::from_str::<Value>(row).unwrap());
    rows.filter(|row| row["accepted"] == true).collect()
}

fn is_vertex(row: &Value) -> bool {
    row["stage"].as_str().unwrap().starts_with("vert")
}

fn is_es300(row: &Value) -> bool {
    row["dialect"].to_string().contains("300")
}

#[test]
#[ignore = "needs ../shared and Chromium"]
fn chromium_accepts_every_conversion_of_the_corpus() {
    let (folder, corpus) = (tempfile::tempdir().unwrap(), accepted_corpus());
    let convert = |(index, row): (usize, &Value)| {
        let file = folder.path().join(format!("{index}.{}", if is_vertex(row) { "vert" } else { "frag" }));
        fs::write(&file, row["source"].as_str().unwrap()).unwrap();
        glessons(&["convert", text(&file), "--json", "--to", if is_es300(row) { "100" } else { "300" }])
            .json()
    };
    let results: Vec<Value> = corpus.par_iter().enumerate().map(convert).collect();
    let (converted, refused): (Vec<_>, Vec<_>) =
        corpus.iter().zip(&results).partition(|(_, result)| result["source"].is_string());
    let shader = |(row, result): &(&Value, &Value)| Shader {
        is_vertex: is_vertex(row),
        source: result["source"].as_str().unwrap().into(),
    };
    for ((row, result), verdict) in
        converted.iter().zip(chromium::verdicts(&converted.iter().map(shader).collect::<Vec<_>>()))
    {
        assert!(verdict.accepted, "{}: {}\n{}", row["id"], verdict.log, result["source"]);
    }
    assert!(refused.iter().all(|(_, result)| result["diagnostics"][0]["code"] == "cannot-convert"));
    let refused_going_up: Vec<_> = refused.iter().filter(|(row, _)| !is_es300(row)).collect();
    for (row, result) in &refused_going_up {
        println!("{}: {}", row["id"], result["diagnostics"][0]["message"]);
    }
    let going_up = corpus.iter().filter(|row| !is_es300(row)).count();
    println!(
        "{} of {going_up} refused going up, {} of {} going down",
        refused_going_up.len(),
        refused.len() - refused_going_up.len(),
        corpus.len() - going_up
    );
    assert!(refused_going_up.len() * 50 < going_up);
}

#[test]
#[ignore = "needs ../shared"]
fn the_driver_compiles_what_chromium_accepts() {
    let contexts = Api::ALL.map(|api| Gl::headless(Canvas::new(api, 1, 1)).unwrap());
    let corpus = accepted_corpus();
    let mut refused = 0;
    for row in &corpus {
        let gl = &contexts[usize::from(is_es300(row))];
        let shader = gl
            .create_shader(if is_vertex(row) { glow::VERTEX_SHADER } else { glow::FRAGMENT_SHADER })
            .unwrap();
        gl.shader_source(shader, row["source"].as_str().unwrap());
        gl.compile_shader(shader);
        if !gl.get_shader_compile_status(shader) {
            println!("{}: {}", row["id"], gl.get_shader_info_log(shader).trim());
            refused += 1;
        }
    }
    assert_eq!(refused, 0);
}
