use glam::{Vec2, Vec3, vec2, vec3};
use glessons::Picture;

use crate::common::glessons;
use crate::support::*;

/// The gradient at a place on the rectangle.
fn example(local: Vec2) -> Vec3 {
    let (red, gold, blue) = (vec3(1.0, 0.25, 0.25), vec3(1.0, 0.75, 0.25), vec3(0.25, 0.5, 1.0));
    match local.x / 180.0 {
        _ if !is_within(local, vec2(360.0, 260.0)) => NIGHT,
        t @ ..1.0 => red.lerp(gold, t),
        t => gold.lerp(blue, t - 1.0),
    }
}

/// Reads the hexadecimal digits back from a picture with one pixel to a dot.
fn read_bytes(picture: &Picture) -> Vec<u8> {
    const FONT: [&str; 5] = [
        "### .#. ### ### #.# ### ### ### ### ### .#. ##. .## ##. ### ###",
        "#.# ##. ..# ..# #.# #.. #.. ..# #.# #.# #.# #.# #.. #.# #.. #..",
        "#.# .#. ### ### ### ### ### ..# ### ### ### ##. #.. #.# ### ###",
        "#.# .#. #.. ..# ..# ..# #.# ..# #.# ..# #.# #.# #.. #.# #.. #..",
        "### ### ### ### ..# ### ### ..# ### ### #.# ##. .## ##. ### #..",
    ];
    let digit = |left: usize, top: usize| {
        let at = |x: usize, y: usize| picture.pixel((left + x) as u32, (191 - top - y) as u32);
        let is_same =
            |digit: usize, x, y: usize| (at(x, y) != at(3, 0)) == (FONT[y].as_bytes()[4 * digit + x] == b'#');
        (0..16).find(|digit| (0..15).all(|dot| is_same(*digit, dot % 3, dot / 3))).unwrap() as u8
    };
    let byte = |index: usize| {
        let (left, top) = (16 * (index % 16), 8 * (index / 16) + 1);
        16 * digit(left + 4, top) + digit(left + 8, top)
    };
    (0..384).map(byte).collect()
}

#[test]
fn the_picture_spells_out_the_std140_bytes() {
    let bytes = read_bytes(&sound("20.1 --size 256x192").0);
    #[rustfmt::skip]
    let rows: [[f32; 4]; 14] = [
        [0.005, 0.0, 0.0, 0.0], [0.0, -1.0 / 150.0, 0.0, 0.0], [-0.9, 13.0 / 15.0, 1.0, 0.0],
        [1.0, 0.5, 0.25, 1.0],
        [1.0 / 360.0, 0.0, 0.0, 0.0], [0.0, 1.0 / 260.0, 0.0, 0.0], [0.0, 0.0, 1.0, 0.0],
        [0.0; 4],
        [1.0, 0.25, 0.25, 1.0], [0.0; 4],
        [1.0, 0.75, 0.25, 1.0], [0.5, 0.0, 0.0, 0.0],
        [0.25, 0.5, 1.0, 1.0], [1.0, 0.0, 0.0, 0.0],
    ];
    for (word, expected) in bytes.as_chunks().0.iter().zip(rows.as_flattened()) {
        assert!((f32::from_le_bytes(*word) - expected).abs() < 1e-6, "{word:02x?} is not {expected}");
    }
    assert_eq!(bytes[112..120], [1, 0, 0, 0, 3, 0, 0, 0]);
    assert!(bytes[224..].iter().all(|byte| *byte == 0));
}

#[test]
fn tight_packing_draws_nothing_and_is_diagnosed() {
    let (picture, report) = run("20.2", false);
    assert_looks(&picture, ALL, |_| NIGHT);
    assert!(faults(&report).first().is_some_and(|first| first.to_string().contains("std140")), "{report:#}");
}

#[test]
fn row_major_data_loses_its_translation_and_is_diagnosed() {
    let (picture, report) = run("20.3", false);
    assert_looks(&picture, ALL, |pixel| example(on_page(pixel) - vec2(200.0, 150.0)));
    assert!(faults(&report).first().is_some_and(|first| first.to_string().contains("column")), "{report:#}");
}

#[test]
fn the_driver_reads_each_member_where_it_was_packed() {
    let (picture, report) = sound("20.4");
    assert_looks(&picture, ALL, |pixel| example(on_page(pixel) - 20.0));
    let offsets: Vec<_> =
        remarks(&report).iter().map(|remark| number_after(remark, "byte ") as u32).collect();
    assert_eq!(offsets, [0, 48, 64, 112, 116, 128, 144, 160]);
}

#[test]
fn a_member_added_to_the_shader_alone_is_caught() {
    let folder = tempfile::tempdir().unwrap();
    let args = ["run", "20.4", "--size", "16x12", "--json", "--edit", folder.path().to_str().unwrap()];
    assert_eq!(glessons(&args).status, 0);

    let mut files = std::fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().path());
    let file = files.find(|file| file.extension().unwrap() == "wgsl").unwrap();
    let text = std::fs::read_to_string(&file).unwrap();
    std::fs::write(file, text.replace("paintType: u32,", "opacity: f32, paintType: u32,")).unwrap();
    let output = glessons(&args);
    assert!(
        output.status == 1 && output.stdout.contains("byte 112, but the shader reads it at 116"),
        "{output:?}"
    );
}
