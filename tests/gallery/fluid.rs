use std::f32::consts::PI;

use glam::{Vec2, vec2, vec3};
use glessons::Picture;

use crate::common::{glessons, read_png};
use crate::{ROUNDING, assert_matches, centers, color, mean, run, texture_of};

const GRID: Vec2 = vec2(200.0, 150.0);

/// The two numbers that a cell holds.
fn unpack(state: &Picture, cell: Vec2) -> Vec2 {
    let [a, b, c, d] = state.pixel(cell.x as u32, cell.y as u32);
    vec2(u16::from_be_bytes([a, b]).into(), u16::from_be_bytes([c, d]).into()) / 32768.0 - 1.0
}

/// The heights at time 0, from the wave equation in floats.
fn waves() -> Vec<f32> {
    let (mut heights, mut speeds) = (vec![0.0_f32; 200 * 150], vec![0.0_f32; 200 * 150]);
    for tick in 210..300 {
        for (index, speed) in speeds.iter_mut().enumerate() {
            let (x, y) = (index % 200, index / 200);
            let around = heights[y * 200 + x.max(1) - 1]
                + heights[y * 200 + x.min(198) + 1]
                + heights[(y.max(1) - 1) * 200 + x]
                + heights[(y.min(148) + 1) * 200 + x];
            *speed = 0.98 * (*speed + 0.4 * (around - 4.0 * heights[index]));
        }
        let place = (0.1 + 0.8 * (0.3 + (tick / 30) as f32 * vec2(0.7549, 0.5698)).fract()) * GRID;
        let age = (tick % 30) as f32 + 0.5;
        let depth = 0.3 * (1.0 - age / 30.0) * (0.6283 * age).sin();
        for (index, height) in heights.iter_mut().enumerate() {
            let (x, y) = ((index % 200) as f32 + 0.5 - place.x, (index / 200) as f32 + 0.5 - place.y);
            let spread = (x * x + y * y) / 9.0;
            *height += speeds[index] + depth * (spread - 1.0) * (-spread).exp();
        }
    }
    heights
}

#[test]
fn the_packed_state_follows_the_wave_equation() {
    let (state, expected) = (texture_of("29.1 --size 200x150", "29.1-rain.webgl1.frag"), waves());
    assert!(expected.iter().any(|height| height.abs() > 0.05));
    // Ninety roundings to 16 bits add up. A single byte could not hold a height to within 0.004 even once.
    let errors = centers(&state).zip(&expected).map(|(cell, height)| (unpack(&state, cell).x - height).abs());
    assert!(errors.fold(0.0, f32::max) < 0.002);

    // The picture is brighter on the crests, which gather light, than in the troughs.
    let picture = run("29.1 --size 200x150");
    let green = |sign: f32| {
        let cells = centers(&picture).zip(&expected).filter(|(_, height)| sign * **height > 0.02);
        mean(cells.map(|(cell, _)| color(&picture, cell).y))
    };
    assert!(green(1.0) > green(-1.0) + 0.05);
}

/// Where the water in a cell at time 0 started, by following that one speck back through the current.
fn origin(cell: Vec2) -> Vec2 {
    let upstream = |p: Vec2, tick: i32| {
        let whirls = |across: f32, up: f32| {
            let k = PI * vec2(across, up) / GRID;
            let (sin, cos) = ((k * p).map(f32::sin), (k * p).map(f32::cos));
            vec2(k.y * sin.x * cos.y, -k.x * cos.x * sin.y) / k.length()
        };
        let t = tick as f32 / 30.0;
        p - 0.7 * (0.5 * t + 1.0).cos() * whirls(2.0, 1.0)
            - 1.3 * (0.4 * t + 0.6).cos() * whirls(3.0, 2.0)
            - 0.45 * (0.7 * t - 0.5).sin() * whirls(5.0, 5.0)
    };
    (-90..0).rev().fold(cell, upstream) / GRID
}

#[test]
fn marbling_remembers_where_the_water_came_from() {
    let state = texture_of("29.2 --size 200x150", "29.2-marbling.webgl1.frag");
    let start = |cell: Vec2| cell / GRID - unpack(&state, cell);
    let some_cells = || centers(&state).step_by(97);
    assert!(mean(some_cells().map(|cell| unpack(&state, cell).length())) > 0.2, "the water has moved");
    // Blending four cells at every tick blurs the record, which a single speck does not suffer.
    let error = mean(some_cells().map(|cell| start(cell).distance(origin(cell))));
    assert!(error < 0.03, "{error}");

    // Water that started in the cream stripe is cream, give or take the fine lines of 10%.
    assert_matches(&run("29.2 --size 200x150"), 13.0 + ROUNDING, 1.0, |cell| {
        (0.43..0.53).contains(&(start(cell).y * 2.5).rem_euclid(1.0)).then_some(0.95 * vec3(0.97, 0.93, 0.82))
    });
}

#[test]
fn a_time_gives_one_picture_however_it_is_reached() {
    for step in ["29.1", "29.2"] {
        // The frames are at 0.5, 5.5 and, after starting again, 10.5 seconds.
        let folder = tempfile::tempdir().unwrap();
        let pattern = folder.path().join("f%d.png");
        let words = format!("run {step} --size 80x60 --time 0.5 --frames 3 --fps 0.2 --out");
        let output = glessons(&words.split(' ').chain(pattern.to_str()).collect::<Vec<_>>());
        assert_eq!(output.status, 0, "{output:?}");
        let mut files: Vec<_> = folder.path().read_dir().unwrap().map(|file| file.unwrap().path()).collect();
        files.sort();
        let frames: Vec<Picture> = files.iter().map(|file| read_png(file)).collect();

        let at = |time: f32| run(&format!("{step} --size 80x60 --time={time}"));
        assert_ne!(frames[0], frames[1]);
        assert_eq!([&frames[0], &frames[1], &frames[2]], [&at(-9.5), &at(5.5), &at(600.5)]);
    }
}
