//! Shadertoy projects, models, recordings and packs, each small and large.

use std::fmt::Write;
use std::fs;
use std::path::Path;

use crate::commands::compare;
use crate::measure::command;

/// A wavy sheet of twice `side` squared triangles.
fn sheet(side: usize) -> String {
    let mut text = String::new();
    for (x, z) in (0..=side).flat_map(|z| (0..=side).map(move |x| (x as f32, z as f32))) {
        let _ = writeln!(text, "v {x} {} {z}", (0.1 * x).sin() * (0.1 * z).cos() * 4.0);
    }
    for corner in (0..side).flat_map(|z| (1..=side).map(move |x| z * (side + 1) + x)) {
        let _ = writeln!(text, "f {corner} {} {} {}", corner + side + 1, corner + side + 2, corner + 1);
    }
    text
}

pub fn subjects(folder: &Path) {
    let write = |name: &str, text: &str| {
        fs::create_dir_all(folder.join(name).parent().unwrap()).unwrap();
        fs::write(folder.join(name), text).unwrap();
    };
    let time = |job: &str, line: &str| drop(compare(folder, job, 3, &format!("glessons {line}"), &[], None));
    let tab = |color| format!("void mainImage(out vec4 o, vec2 p) {{ p /= iResolution.xy; o = {color}; }}");
    write("toy/Image.glsl", &tab("texture(iChannel0, p)"));
    write("toy/Buffer A.glsl", &tab("mix(texture(iChannel0, p + 0.002), sin(9.0 * p.xyxy + iTime), 0.1)"));
    for frame in [0, 100] {
        time(
            &format!("A Shadertoy project with a buffer, to frame {frame}"),
            &format!("run toy --frame {frame} --out a.png"),
        );
    }
    for side in [22, 500] {
        write("sheet.obj", &sheet(side));
        time(&format!("An OBJ of {} triangles", 2 * side * side), "run sheet.obj --out a.png");
    }
    for (calls, step) in [("a triangle", "10"), ("10,000 draws", "22.1 --set count=10000")] {
        assert!(
            command(folder, &format!("glessons run {step} --record a.glrec")).status().unwrap().success()
        );
        time(&format!("A recording of {calls}"), "run a.glrec --out a.png");
    }
    let exercise = include_str!("../../lessons/01-solid-color/exercises/a-orange.frag.md");
    for count in [1, 50] {
        (0..count).for_each(|index| write(&format!("pack/task{index}.frag.md"), exercise));
        time(&format!("Checking a pack of {count}"), "practice check pack");
    }
}
