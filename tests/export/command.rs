//! What `export` writes and says, with no browser.

use std::fs;

use crate::browser::text;
use crate::common::{Output, command, glessons};

/// The output, and the page if one was written.
fn export(args: &[&str]) -> (Output, Option<String>) {
    let folder = tempfile::tempdir().unwrap();
    let page = folder.path().join("page.html");
    let output = glessons(&[&["export", "--json", "--out", text(&page)], args].concat());
    (output, fs::read_to_string(page).ok())
}

fn page(args: &[&str]) -> String {
    let (output, page) = export(args);
    page.unwrap_or_else(|| panic!("{output:?}"))
}

#[test]
fn a_page_names_things_checks_its_logs_and_keeps_its_inputs_live() {
    let page = page(&["5.1"]);
    for line in [
        "gl.bindBuffer(gl.ARRAY_BUFFER, positionBuffer);",
        "gl.enableVertexAttribArray(a_position);",
        "throw new Error(gl.getShaderInfoLog(fragmentShader));",
        "throw new Error(gl.getProgramInfoLog(program));",
        "gl.uniform2f(u_resolution, canvas.width, canvas.height);",
        "gl.uniform1f(u_time, frame.time);",
        "context: \"webgl\",",
    ] {
        assert!(page.contains(line), "{line}");
    }
}

#[test]
fn a_number_that_happens_to_equal_an_input_stays_fixed() {
    assert!(page(&["13.8"]).contains("gl.uniform1f(u_time, 0);"));
    assert!(
        page(&["5.1", "--set", "u_resolution=800,600"]).contains("gl.uniform2f(u_resolution, 800, 600);")
    );
    assert!(page(&["29.1", "--size", "200x150"]).contains("gl.uniform2f(u_grid, 200, 150);"));
}

#[test]
fn repeated_calls_become_a_loop() {
    for step in ["22.1", "22.2", "25.1"] {
        let page = page(&[step]);
        assert_eq!(page.matches("gl.drawArrays(").count(), 1, "{step}");
        assert!(page.lines().count() < 400, "{step}");
    }
}

#[test]
fn the_canvas_follows_the_window_as_far_as_the_numbers_allow() {
    let sizing = |args: &[&str]| export(args).0.json()["canvas"].to_string();
    let sized = |sizing: &str, width: u32, height: u32| {
        serde_json::json!({ "sizing": sizing, "width": width, "height": height }).to_string()
    };
    assert_eq!(sizing(&["3.1"]), r#"{"sizing":"window"}"#);
    assert_eq!(sizing(&["23.1"]), sized("multiples", 100, 50));
    assert_eq!(sizing(&["19.1"]), sized("exact", 800, 600));
    assert_eq!(sizing(&["15.4", "--size", "123x45"]), sized("exact", 123, 45));
}

#[test]
fn a_matrix_is_worked_out_by_the_page_with_only_the_functions_that_it_needs() {
    let spin = page(&["12.2"]);
    assert!(spin.contains("false, spin(frame.time));") && spin.contains("function rotationZ("));
    assert!(!spin.contains("function perspective(") && !page(&["12.1"]).contains("function multiply("));
    assert!(page(&["17.2", "--set", "minutes=45"]).contains("60 * 45 + frame.time"));
}

#[test]
fn shaders_that_do_not_build_get_a_page_only_when_they_are_broken_on_purpose() {
    let folder = tempfile::tempdir().unwrap();
    let shader = folder.path().join("bad.frag");
    fs::write(&shader, "void main() { gl_FragColor = nothing; }").unwrap();
    let (output, page) = export(&[text(&shader)]);
    assert_eq!((output.status, page), (1, None));
    assert_eq!(output.json()["diagnostics"][0]["severity"], "error");

    let (output, page) = export(&["13.5"]);
    assert_eq!(output.status, 1);
    assert!(page.unwrap().contains("gl.drawArrays("), "mending the shader must be enough");
}

#[test]
fn bad_usage_is_status_2() {
    for args in
        [&[][..], &["99"], &["1", "--book"], &["--book", "--api", "gles3"], &["1", "--skip", "nothing"]]
    {
        let (output, page) = export(args);
        assert_eq!((output.status, page), (2, None), "{args:?}");
    }
}

#[test]
fn only_an_untouched_export_is_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let page = folder.path().join("page.html");
    let export = |step| glessons(&["export", step, "--out", text(&page)]);
    assert_eq!((export("1").status, export("5").status), (0, 0));
    let exported = fs::read_to_string(&page).unwrap();
    assert!(exported.contains("u_time"));
    for mine in [exported.replace("0.5", "0.6"), "my notes".to_owned()] {
        fs::write(&page, &mine).unwrap();
        let refused = export("1");
        assert!(refused.status == 2 && refused.stderr.contains("page.html"), "{refused:?}");
        assert_eq!(fs::read_to_string(&page).unwrap(), mine);
    }
}

#[test]
fn read_shows_the_javascript_beside_the_rust() {
    let read = |columns| {
        Output::of(command().env("COLUMNS", columns).args(["read", "1", "--javascript", "--no-pictures"]))
            .stdout
    };
    assert!(read("80").contains("// gl.use_program(Some(program));\n    gl.useProgram(program);"));
    let shown = read("140");
    assert!(
        shown
            .lines()
            .any(|line| line.contains("gl.use_program(") && line.contains("gl.useProgram(program);"))
    );
    let json = glessons(&["read", "5.1", "--javascript", "--json"]).json();
    assert!(json["sections"][0]["javascript"].as_str().unwrap().contains("function draw(frame)"));
}

#[test]
fn a_page_with_a_checksum_of_format_1_is_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let page = folder.path().join("page.html");
    fs::write(&page, "<!doctype html>\n<!-- Exported by glessons: 4a5776dd -->\n").unwrap();
    assert_eq!(glessons(&["export", "1", "--out", text(&page)]).status, 0);
}

#[test]
fn a_chinese_page_has_chinese_comments_and_leaves_a_users_shader_alone() {
    let page_of_step = page(&["1.1", "--lang", "zh"]);
    assert!(
        ["// 红、绿、蓝", "// 每一帧都运行", "// 画布铺满窗口"]
            .iter()
            .all(|words| page_of_step.contains(words))
    );
    let folder = tempfile::tempdir().unwrap();
    let shader = folder.path().join("<b>&.frag");
    fs::write(&shader, "void main() { gl_FragColor = vec4(1); } // Runs for every frame.").unwrap();
    let own = page(&[text(&shader), "--lang", "zh"]);
    assert!(own.contains("} // Runs for every frame.") && own.contains("<title>&lt;b&gt;&amp;.frag</title>"));
}
