//! These need a driver whose `mediump` has 16 bits, as Mesa's and NVIDIA's have.

use std::collections::HashSet;

use glessons::Picture;

use crate::support::*;

/// How high each column of a row is filled, from 0 to 1. Row 0 is the bottom one.
fn heights(picture: &Picture, row: u32) -> Vec<f32> {
    let filled = |x| (0..120).filter(|y| !is_near(picture.pixel(x, 120 * row + y), NIGHT)).count();
    (0..160).map(|x| filled(x) as f32 / 120.0).collect()
}

fn worst_error(heights: &[f32], exact: impl Fn(f32) -> f32) -> f32 {
    let errors = heights.iter().zip(0_u8..).map(|(height, x)| height - exact((f32::from(x) + 0.5) / 160.0));
    errors.map(f32::abs).fold(0.0, f32::max)
}

#[test]
fn ten_bits_leave_sixteenths_above_64() {
    let (picture, report) = sound("17.1 --size 160x360");
    let ramp = |x| 0.9 * x;
    assert!(worst_error(&heights(&picture, 0), ramp) < 0.01);
    for row in [1, 2] {
        let heights = heights(&picture, row);
        let levels: HashSet<_> = heights.iter().map(|height| height.to_bits()).collect();
        assert!((14..=16).contains(&levels.len()) && worst_error(&heights, ramp) < 0.07, "{heights:?}");
    }
    assert_eq!(number_after(remarks(&report)[2], "reports "), 23.0);

    let (as_browser, _) = run("17.1 --size 160x360 --precision browser", false);
    assert_eq!(heights(&as_browser, 1), heights(&picture, 0));
}

#[test]
fn ten_minutes_spoil_mediump_unless_the_time_is_wrapped() {
    let (picture, _) = sound("17.2 --size 160x360 --time 0.2");
    let error = |row| worst_error(&heights(&picture, row), |x| 0.5 + 0.35 * (12.0 * x + 600.2).sin());
    assert!(error(0) < 0.015 && error(1) < 0.015 && error(2) > 0.05, "{:?}", [0, 1, 2].map(error));

    let (early, _) = run("17.2 --size 160x360 --set minutes=0", false);
    assert!(worst_error(&heights(&early, 2), |x| 0.5 + 0.35 * (12.0 * x).sin()) < 0.015);
}

#[test]
fn highp_bands_like_lowp_and_dithering_averages_to_the_ramp() {
    let (picture, _) = sound("17.3");
    assert_looks(&picture, ALL, |pixel| {
        let is_banded = pixel.y > 42.0 && (pixel.y - 80.0).abs() > 2.0;
        is_banded.then(|| (pixel.x / 16.0).round() / 10.0 * glam::vec3(0.6, 0.8, 1.0))
    });
    for x in 0..160 {
        let mean = (0..38).map(|y| f32::from(picture.pixel(x, y)[2])).sum::<f32>() / 38.0;
        assert!((mean - 255.0 * (x as f32 + 0.5) / 160.0).abs() < 3.0, "column {x} averages {mean}");
    }
}
