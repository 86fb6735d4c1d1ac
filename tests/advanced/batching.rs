use std::f32::consts::PI;

use glam::{Vec2, vec2};
use serde_json::Value;

use crate::support::*;

const WAYS: [&str; 3] = ["22.1", "22.2", "22.3"];

fn calls_named<'a>(report: &'a Value, prefix: &str) -> Vec<&'a Value> {
    let calls = report["calls"].as_array().unwrap();
    calls.iter().filter(|call| call["name"].as_str().unwrap().starts_with(prefix)).collect()
}

#[test]
fn three_ways_give_one_picture_in_1000_1000_and_1_draws() {
    let runs = WAYS.map(|step| sound(&format!("{step} --trace")));
    for ((picture, report), draws) in runs.iter().zip([1000, 1000, 1]) {
        assert!(picture.difference(&runs[0].0).max_difference <= 1);
        assert!(picture.pixels().iter().filter(|pixel| !is_near(**pixel, NIGHT)).count() > 8000);
        assert_eq!(calls_named(report, "draw").len(), draws);
        assert_eq!(number_after(remarks(report)[0], "draw calls: "), draws as f64);
        assert!(number_after(remarks(report)[0], "time: ") > 0.0);
    }
}

#[test]
fn each_rectangle_lies_where_the_spiral_puts_it() {
    let (picture, _) = sound("22.3 --set count=12");
    let covers = |pixel: Vec2, index: f32| {
        let on_spoke = rotated(on_page(pixel) - vec2(200.0, 150.0), -index * PI * (3.0 - 5_f32.sqrt()));
        let radius = 135.0 * ((index + 0.5) / 12.0).sqrt();
        is_within(rotated(on_spoke - vec2(radius, 0.0), -0.6), vec2(42.0, 17.0))
    };
    let wrong = (0..160 * 120).filter(|at| {
        let (x, y) = (at % 160, at / 160);
        let is_covered = (0..12_u8).any(|index| covers(vec2(x as f32, y as f32) + 0.5, index.into()));
        is_covered == is_near(picture.pixel(x, y), NIGHT)
    });
    assert!(wrong.count() < 20);
}

#[test]
fn a_hundred_thousand_are_one_picture_too() {
    let runs = WAYS.map(|step| sound(&format!("{step} --set count=100000 --timeout 120")));
    for (picture, report) in &runs {
        assert!(picture.difference(&runs[0].0).max_difference <= 1);
        assert_eq!(number_after(remarks(report)[0], "Rectangles: "), 100_000.0);
    }
}

#[test]
fn offsets_are_rounded_up_because_384_is_refused() {
    let (_, report) = sound("22.2 --set count=3");
    assert_eq!(number_after(remarks(&report)[1], "lie "), 512.0);

    let (_, report) = run("22.2 --set count=3 --set stride=384", false);
    let message = faults(&report)[0]["message"].as_str().unwrap();
    assert!(message.contains("384") && message.contains("256"), "{message}");
}

#[test]
fn absurd_counts_are_clamped() {
    for (count, drawn) in [("0", 1.0), ("-5", 1.0), ("1e18", 200_000.0)] {
        let (_, report) = run(&format!("22.3 --set count={count} --timeout 120"), false);
        assert_eq!(number_after(remarks(&report)[0], "Rectangles: "), drawn);
    }
}
