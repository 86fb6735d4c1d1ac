//! Whole commands, from start to exit.

use std::fs;
use std::path::Path;

use crate::inputs::{MARCHER, RINGS, long_shader};
use crate::measure::{Cost, command, is_installed, race, row};
use crate::window::Screen;

/// Times our command line beside each of the others, which get the screen if there is one.
pub fn compare(
    folder: &Path,
    job: &str,
    runs: usize,
    ours: &str,
    others: &[(&str, String)],
    screen: Option<&Screen>,
) -> Vec<Cost> {
    let mut commands = vec![command(folder, ours)];
    for (_, line) in others {
        let mut other = command(folder, line);
        other.envs(screen.map(|screen| ("DISPLAY", &screen.display)));
        commands.push(other);
    }
    let costs = race(&mut commands, runs);
    if others.is_empty() {
        row(job, "ms", costs[0].milliseconds, None);
    }
    for ((name, _), theirs) in others.iter().zip(&costs[1..]) {
        row(job, "ms", costs[0].milliseconds, Some((name, theirs.milliseconds)));
    }
    costs
}

/// glslViewer needs an X server even when headless.
fn glsl_viewer(
    screen: &Option<Screen>,
    width: u32,
    height: u32,
    order: &str,
) -> Option<(&'static str, String)> {
    screen.as_ref().map(|_| {
        (
            "glslViewer",
            format!("glslViewer rings.frag -w {width} -h {height} --headless --noncurses -E {order}"),
        )
    })
}

pub fn start(folder: &Path) {
    fs::write(folder.join("rings.frag"), RINGS).unwrap();
    let screen = is_installed("glslViewer").then(Screen::start).flatten();
    for (width, height, runs) in [(64, 64, 11), (800, 600, 15), (3840, 2160, 5)] {
        let mut others = vec![("bare program", format!("bare rings.frag {width} {height} bare.png"))];
        others.extend(glsl_viewer(&screen, width, height, "screenshot,peer.png"));
        let ours = format!("glessons run rings.frag --size {width}x{height} --out ours.png");
        let costs = compare(
            folder,
            &format!("Start to PNG, {width}x{height}"),
            runs,
            &ours,
            &others,
            screen.as_ref(),
        );
        if let Some(((name, _), theirs)) = others.iter().zip(&costs[1..]).next_back() {
            row(
                &format!("Peak memory, {width}x{height}"),
                "MiB",
                costs[0].mebibytes,
                Some((name, theirs.mebibytes)),
            );
        }
    }
    let gradient = include_str!("../../glsl/es100/03-uniforms/1-gradient.frag");
    fs::write(folder.join("lesson.frag"), gradient).unwrap();
    let bare = [("bare program", "bare lesson.frag 800 600 bare.png".to_owned())];
    compare(folder, "Start to PNG, lesson 3", 15, "glessons run 3 --out ours.png", &bare, None);
}

pub fn frames(folder: &Path) {
    fs::write(folder.join("rings.frag"), RINGS).unwrap();
    let screen = is_installed("glslViewer").then(Screen::start).flatten();
    let peer = Vec::from_iter(glsl_viewer(&screen, 800, 600, "frames,0,120,60"));
    let ours = |out| format!("glessons run rings.frag --frames 120 --fps 60 --out {out}");
    compare(folder, "120 PNG frames, 800x600", 3, &ours("f%04d.png"), &peer, screen.as_ref());
    compare(
        folder,
        "120 frames as a GIF",
        3,
        &ours("all.gif"),
        &[("an animated PNG", ours("all.png"))],
        None,
    );
}

pub fn check(folder: &Path) {
    let has_peer = is_installed("glslangValidator");
    let names: Vec<String> = (0..200).map(|index| format!("{index}.frag")).collect();
    for (index, name) in names.iter().enumerate() {
        fs::write(folder.join(name), long_shader(10 + index % 8 * 10, index)).unwrap();
    }
    let mut jobs = vec![
        ("1 file of 50 lines".to_owned(), names[4].clone(), 31),
        ("200 files".to_owned(), names.join(" "), 15),
    ];
    for lines in [1000, 20_000, 200_000] {
        fs::write(folder.join(format!("long{lines}.frag")), long_shader(lines, 0)).unwrap();
        jobs.push((format!("{lines} lines"), format!("long{lines}.frag"), 3));
    }
    for (job, files, runs) in jobs {
        let peer =
            Vec::from_iter(has_peer.then(|| ("glslangValidator", format!("glslangValidator {files}"))));
        let costs = compare(
            folder,
            &format!("`check`, {job}"),
            runs,
            &format!("glessons check {files}"),
            &peer,
            None,
        );
        if files.starts_with("long") {
            row(&format!("Peak memory of `check`, {job}"), "MiB", costs[0].mebibytes, None);
            compare(
                folder,
                &format!("`convert`, {job}"),
                runs,
                &format!("glessons convert {files} --to 300"),
                &[],
                None,
            );
        }
    }
}

pub fn probe(folder: &Path) {
    fs::write(folder.join("marcher.frag"), MARCHER).unwrap();
    fs::write(folder.join("rings.frag"), RINGS).unwrap();
    for (job, file) in [("10 lines", "rings.frag"), ("a 200-line ray marcher", "marcher.frag")] {
        for (cache, setting) in [("cached", ""), ("not cached", "MESA_SHADER_CACHE_DISABLE=true ")] {
            let run = [("`run --out`", format!("{setting}glessons run {file} --out ours.png"))];
            let probe = format!("{setting}glessons probe {file} --at 400,300");
            compare(folder, &format!("`probe`, {job}, {cache}"), 5, &probe, &run, None);
        }
    }
}

pub fn practice(folder: &Path) {
    let students: Vec<String> = (0..30).map(|index| format!("student{index}")).collect();
    for student in &students {
        assert!(command(folder, &format!("glessons practice init {student}")).status().unwrap().success());
    }
    for count in [3, 30] {
        let line = format!("glessons practice grade {}", students[..count].join(" "));
        compare(folder, &format!("`practice grade`, {count} folders"), 1, &line, &[], None);
    }
}

pub fn others(folder: &Path) {
    for (line, runs) in [
        ("list", 15),
        ("read 10 --no-pictures", 15),
        ("read 10", 3),
        ("compare 10", 5),
        ("run 10 --skip enableVertexAttribArray:1 --out ours.png", 5),
        ("run 22.1 --set count=100000 --out ours.png", 1),
        ("myths", 1),
        ("export 10 --out page.html", 3),
        ("export --book --out book", 1),
    ] {
        compare(folder, &format!("`{line}`"), runs, &format!("glessons {line}"), &[], None);
    }
}
