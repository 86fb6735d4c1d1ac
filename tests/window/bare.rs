//! `run --bare`.

use std::path::Path;

use crate::common::Output;
use crate::desktop::{Desktop, ENDLESS, headless, shader};

const RED: [u8; 4] = [255, 0, 0, 255];
const GREEN: [u8; 4] = [0, 255, 0, 255];

fn open_file(text: &str, options: &[&str]) -> Desktop {
    let mut desktop = Desktop::new();
    desktop.write("a.frag", text);
    desktop.open(&[&["run", "a.frag", "--bare", "--size", "160x120"], options].concat());
    desktop
}

#[track_caller]
fn wait_for_color(desktop: &Desktop, color: [u8; 4]) {
    desktop.wait_until(&format!("{color:?}"), || desktop.screenshot().pixel(5, 5) == color);
}

#[test]
#[ignore = "needs Xvfb"]
fn it_shows_the_headless_pixels_through_a_resize_and_a_change_of_step() {
    let mut desktop = Desktop::new();
    desktop.open(&["run", "10", "--bare", "--size", "160x120", "--trace"]);
    let shows = |step, size| {
        let expected = headless(&["--size", size, step]);
        desktop.wait_until(&format!("{step} at {size}"), || desktop.screenshot() == expected);
        desktop.wait_for_title(step);
    };
    shows("10.1", "160x120");
    desktop.wait_for_words("drawArrays(TRIANGLES, 0, 3)");
    desktop.resize(231, 97);
    shows("10.1", "231x97");
    desktop.press("Right");
    shows("10.2", "231x97");
    desktop.press("Escape");
    assert_eq!(desktop.wait_for_exit(), 0);
}

#[test]
#[ignore = "needs Xvfb"]
fn size_and_mouse_are_in_physical_pixels_at_scale_factor_two() {
    let mut desktop = Desktop::new();
    desktop.write("a.frag", &shader("gl_FragCoord.xy == u_mouse, 0.0, 0.0"));
    let mut command = desktop.command();
    desktop.open_with(
        command.env("WINIT_X11_SCALE_FACTOR", "2").args(["run", "a.frag", "--bare", "--size", "160x120"]),
    );
    desktop.point((30, 20));
    desktop.wait_until("the pixel under the pointer lit", || desktop.screenshot().pixel(30, 99) == RED);
    let picture = desktop.screenshot();
    assert_eq!((picture.width(), picture.height()), (160, 120));
}

#[test]
#[ignore = "needs Xvfb"]
fn shadertoys_mouse_keeps_the_last_click_and_its_date_is_local() {
    let utc = std::time::UNIX_EPOCH.elapsed().unwrap().as_secs();
    let tab = format!(
        "void mainImage(out vec4 color, vec2 at) {{
            bool is_local = mod(iDate.w - {}.0, 86400.0) < 3600.0;
            color = vec4(iMouse == vec4(30.5, 99.5, -30.5, -99.5), is_local, iMouse == vec4(0.0), 1.0);
        }}",
        (utc + 8 * 3600 - 60) % 86400
    );
    let mut desktop = Desktop::new();
    desktop.write("a.frag", &tab);
    let mut command = desktop.command();
    desktop.open_with(command.env("TZ", "CST-8").args(["run", "a.frag", "--bare", "--size", "160x120"]));
    desktop.point((70, 70));
    wait_for_color(&desktop, [0, 255, 255, 255]);
    desktop.click((30, 20));
    desktop.point((90, 90));
    wait_for_color(&desktop, [255, 255, 0, 255]);
}

#[test]
#[ignore = "needs Xvfb"]
fn it_ends_on_the_last_save_and_keeps_the_last_good_shader_running() {
    let mut desktop = open_file(&shader("1.0, 0.0, 0.0"), &[]);
    wait_for_color(&desktop, RED);
    for level in 0..=100 {
        desktop.write("new", &shader(&format!("0.0, {level}.0 / 100.0, 0.0")));
        std::fs::rename(desktop.path("new"), desktop.path("a.frag")).unwrap();
    }
    wait_for_color(&desktop, GREEN);

    desktop.write("a.frag", &shader("fract(u_time), 0.0, 1.0"));
    desktop.wait_until("blue", || desktop.screenshot().pixel(5, 5)[2] == 255);
    desktop.write("a.frag", &shader("1.0, 0.0, missing"));
    desktop.wait_for_words("a.frag:5");
    let before = desktop.screenshot().pixel(5, 5);
    let after =
        desktop.wait("time run", || Some(desktop.screenshot().pixel(5, 5)).filter(|now| *now != before));
    assert_eq!([before[2], after[2]], [255; 2]);

    std::fs::remove_file(desktop.path("a.frag")).unwrap();
    desktop.wait_for_words("no such file");
    desktop.write("a.frag", &shader("1.0, 0.0, 0.0"));
    wait_for_color(&desktop, RED);
    desktop.wait_for_words("No problems now.");
    desktop.press("Escape");
    assert_eq!(desktop.wait_for_exit(), 0);
}

#[test]
#[ignore = "needs Xvfb"]
fn an_endless_shader_times_out_and_the_next_save_draws() {
    let desktop = open_file(ENDLESS, &["--timeout", "4"]);
    desktop.wait_for_words("error[timeout]");
    desktop.write("a.frag", &shader("0.0, 1.0, 0.0"));
    wait_for_color(&desktop, GREEN);
}

#[test]
#[ignore = "needs Xvfb"]
fn an_endless_shader_holds_up_neither_a_save_nor_closing() {
    let mut desktop = open_file(ENDLESS, &["--timeout", "1000"]);
    desktop.write("a.frag", &shader("0.0, 1.0, 0.0"));
    wait_for_color(&desktop, GREEN);
    let before = desktop.cpu_time();
    desktop.write("a.frag", ENDLESS);
    desktop.wait_until("it busy", || desktop.cpu_time() > before + 50);
    let processes = desktop.processes();
    desktop.press("Escape");
    desktop.wait_for_exit();
    assert!(processes.iter().all(|id| !Path::new(&format!("/proc/{id}")).exists()));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_call_that_is_never_made_cannot_be_skipped() {
    let desktop = Desktop::new();
    for options in [&["--bare"][..], &[]] {
        let output = Output::of(desktop.command().args(["run", "10", "--skip", "useProgrem"]).args(options));
        assert!(output.status == 2 && output.stderr.contains("did you mean `useProgram`"), "{output:?}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_display_that_cannot_be_opened_is_one_clear_line() {
    let folder = tempfile::tempdir().unwrap();
    let output = Output::of(
        crate::common::command().env("WAYLAND_DISPLAY", folder.path().join("none")).args(["run", "1"]),
    );
    assert_eq!((output.status, output.stderr.lines().count()), (2, 1), "{output:?}");
    assert!(output.stderr.contains("cannot open a window") && output.stderr.contains("--out"), "{output:?}");
}
