//! Draws a step in every form that it has, and compares it with colours worked out on the CPU.

use glam::{Vec2, Vec3, vec2, vec3};
use glessons::Picture;
use serde_json::Value;

use crate::common::{Output, command, read_png, share_within};

pub const CANVAS: Vec2 = vec2(160.0, 120.0);
pub const NIGHT: Vec3 = vec3(0.05, 0.06, 0.1);
pub const CORAL: Vec3 = vec3(1.0, 0.42, 0.36);
pub const GOLD: Vec3 = vec3(1.0, 0.78, 0.3);
pub const TEAL: Vec3 = vec3(0.2, 0.78, 0.72);

/// Where a picture has hard edges, drivers may disagree about the pixels whose centres lie on one.
pub const BUT_EDGES: f64 = 0.995;
pub const ALL: f64 = 1.0;

/// Runs a command line such as `15.2 --time 1`, at the size of `CANVAS` unless it gives its own.
pub fn run(line: &str, true_es2: bool) -> (Picture, Value) {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("out.png");
    let mut command = command();
    command.arg("run").args(line.split(' ')).args(["--json", "--out"]).arg(&file);
    if !line.contains("--size") {
        command.args(["--size", "160x120"]);
    }
    if true_es2 {
        command.env("MESA_GLES_VERSION_OVERRIDE", "2.0");
    }
    let output = Output::of(&mut command);
    assert!(file.exists(), "{line} drew nothing: {output:?}");
    (read_png(&file), output.json())
}

/// The errors and warnings of a run.
pub fn faults(report: &Value) -> Vec<&Value> {
    report["diagnostics"].as_array().unwrap().iter().filter(|found| found["severity"] != "note").collect()
}

pub fn remarks(report: &Value) -> Vec<&str> {
    report["remarks"].as_array().unwrap().iter().map(|remark| remark.as_str().unwrap()).collect()
}

/// The number that follows `words`.
pub fn number_after(text: &str, words: &str) -> f64 {
    let (_, rest) = text.split_once(words).unwrap_or_else(|| panic!("no `{words}` in `{text}`"));
    rest.split([' ', ';']).next().unwrap().parse().unwrap()
}

/// Runs a sound step. One that has a WebGL1 form must draw the same in GLES3, and on a true ES 2 context.
pub fn sound(line: &str) -> (Picture, Value) {
    let (picture, report) = run(line, false);
    assert!(faults(&report).is_empty(), "{line}: {:#?}", faults(&report));
    let has_webgl1 = line < "18";
    assert_eq!(report["api"], if has_webgl1 { "webgl1" } else { "gles3" }, "{line}");
    for (api, true_es2) in [("gles3", false), ("webgl1", true)].into_iter().filter(|_| has_webgl1) {
        let (other, report) = run(&format!("{line} --api {api}"), true_es2);
        assert!(faults(&report).is_empty(), "{line} as {api}: {:#?}", faults(&report));
        assert!(share_within(&picture, &other, 1) >= 0.999, "{line} differs as {api}");
    }
    (picture, report)
}

pub fn is_near(pixel: [u8; 4], color: Vec3) -> bool {
    let drawn = Vec3::from([0, 1, 2].map(|channel| f32::from(pixel[channel])));
    drawn.abs_diff_eq((255.0 * color.clamp(Vec3::ZERO, Vec3::ONE)).round(), 2.0)
}

/// At least `share` of the pixels are within 2 of `color`, which is given `gl_FragCoord` and may abstain.
#[track_caller]
pub fn assert_looks<C: Into<Option<Vec3>>>(picture: &Picture, share: f64, color: impl Fn(Vec2) -> C) {
    let places = (0..picture.height()).flat_map(|y| (0..picture.width()).map(move |x| (x, y)));
    let judged: Vec<_> = places
        .filter_map(|(x, y)| Some((x, y, picture.pixel(x, y), color(vec2(x as f32, y as f32) + 0.5).into()?)))
        .collect();
    assert!(judged.len() > picture.pixels().len() / 10, "too few pixels were judged");
    let wrong: Vec<_> = judged.iter().filter(|(.., pixel, color)| !is_near(*pixel, *color)).collect();
    let allowed = ((1.0 - share) * judged.len() as f64) as usize;
    assert!(wrong.len() <= allowed, "{} pixels are wrong, such as {:?}", wrong.len(), wrong[wrong.len() / 2]);
}

#[track_caller]
pub fn assert_draws<C: Into<Option<Vec3>>>(line: &str, share: f64, color: impl Fn(Vec2) -> C) {
    println!("run {line}");
    assert_looks(&sound(line).0, share, color);
}

/// From -1 at the bottom to 1 at the top, with square units.
pub fn centered(pixel: Vec2) -> Vec2 {
    (2.0 * pixel - CANVAS) / CANVAS.y
}

/// From (0, 0) at the top left to (1, 1) at the bottom right.
pub fn from_top(pixel: Vec2) -> Vec2 {
    vec2(pixel.x, CANVAS.y - pixel.y) / CANVAS
}

/// Part IV's page of 400 by 300.
pub fn on_page(pixel: Vec2) -> Vec2 {
    from_top(pixel) * vec2(400.0, 300.0)
}

pub fn is_within(point: Vec2, size: Vec2) -> bool {
    point.cmpge(Vec2::ZERO).all() && point.cmplt(size).all()
}

pub fn rotated(point: Vec2, angle: f32) -> Vec2 {
    Vec2::from_angle(angle).rotate(point)
}

pub fn smoothstep(low: f32, high: f32, x: f32) -> f32 {
    let t = ((x - low) / (high - low)).clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

/// Lesson 15's camera as a ray, with no matrices: where it stands, and which way this pixel looks.
pub fn camera_ray(pixel: Vec2) -> (Vec3, Vec3) {
    let eye = vec3(0.0, 3.0, 5.0);
    let forward = -eye.normalize();
    let aside = centered(pixel) * 20_f32.to_radians().tan();
    (eye, forward + aside.x * Vec3::X + aside.y * Vec3::X.cross(forward))
}
