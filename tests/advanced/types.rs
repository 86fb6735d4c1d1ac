use std::collections::HashSet;

use glam::{Vec2, Vec3, Vec3Swizzles, vec2, vec3};

use crate::common::{glessons, repository};
use crate::support::*;

#[test]
fn every_basic_word_of_the_language_is_in_a_step_of_part_three() {
    const WORDS: &str = "float int bool vec2 vec3 vec4 mat2 mat3 mat4 sampler2D samplerCube xy rgb st
        attribute uniform varying const precision lowp mediump highp for if else
        gl_Position gl_PointSize gl_FragColor gl_FragCoord gl_FrontFacing gl_PointCoord discard
        sin cos tan abs floor ceil mod mix clamp length normalize dot cross distance texture2D textureCube";

    let mut code = String::new();
    for lesson in &glessons(&["list", "--json"]).json()["lessons"].as_array().unwrap()[13..17] {
        let folder = format!("glsl/es100/{}-{}", lesson["number"], lesson["name"].as_str().unwrap());
        for (step, number) in lesson["steps"].as_array().unwrap().iter().zip(1..) {
            assert_eq!(step["broken"], false);
            for stage in ["vert", "frag"] {
                let file = format!("{folder}/{number}-{}.{stage}", step["name"].as_str().unwrap());
                code += &std::fs::read_to_string(repository(&file)).unwrap();
            }
        }
    }
    let lines = code.lines().filter_map(|line| line.split("//").next());
    let used: HashSet<_> =
        lines.flat_map(|line| line.split(|c: char| !c.is_alphanumeric() && c != '_')).collect();
    let missing: Vec<_> = WORDS.split_whitespace().filter(|word| !used.contains(word)).collect();
    assert!(missing.is_empty(), "{missing:?}");
}

#[test]
fn a_float_glides_an_int_steps_and_a_bool_jumps() {
    assert_draws("14.1", ALL, |pixel| {
        let shades = [(pixel.x / 80.0).floor(), (pixel.x / 20.0).floor() / 7.0, pixel.x / 160.0];
        vec3(0.1, 0.1, 0.4).lerp(vec3(1.0, 0.8, 0.3), shades[pixel.y as usize / 40])
    });
}

#[test]
fn the_six_sunsets_are_one_picture_with_its_channels_reordered() {
    let (picture, _) = sound("14.2 --size 180x120");
    assert!(is_near(picture.pixel(30, 90), vec3(1.0, 0.9, 0.4)), "the sun");
    assert_looks(&picture, ALL, |pixel| {
        let [r, g, b, _] = picture.pixel(pixel.x as u32 % 60, 60 + pixel.y as u32 % 60);
        let color = Vec3::from([r, g, b].map(f32::from)) / 255.0;
        let orders = [color.zyx(), color.xzy(), color.yxz(), color, color.yzx(), color.zxy()];
        orders[pixel.x as usize / 60 + 3 * (pixel.y as usize / 60)]
    });
}

#[test]
fn each_call_paints_over_the_last_and_the_face_is_symmetrical() {
    let (picture, _) = sound("14.3");
    let (ink, fur) = (vec3(0.1, 0.1, 0.15), Vec3::splat(0.95));
    let parts = [(0.6, 0.6, ink), (0.0, 0.4, fur), (0.3, -0.1, ink), (0.26, 0.04, fur), (0.0, -0.28, ink)];
    for (x, y, color) in parts.into_iter().chain([(1.2, 0.0, vec3(0.45, 0.75, 0.55))]) {
        assert!(
            is_near(picture.pixel((80.0 + 60.0 * x) as u32, (60.0 + 60.0 * y) as u32), color),
            "{x}, {y}"
        );
    }
    assert!(picture.pixels().chunks(160).all(|row| row.iter().eq(row.iter().rev())));
}

#[test]
fn the_loop_counts_turns_until_z_escapes() {
    assert_draws("14.4", BUT_EDGES, |pixel| {
        let c = 1.2 * centered(pixel) - vec2(0.6, 0.0);
        let orbit = std::iter::successors(Some(Vec2::ZERO), |z| Some(z.rotate(*z) + c));
        let heat = orbit.take(48).position(|z| z.length() > 2.0).unwrap_or(0) as f32 / 48.0;
        vec3(3.0 * heat, 2.5 * heat * heat + 0.6 * heat, 1.2 * heat.sqrt() - heat)
    });
}

#[test]
fn the_nine_graphs_are_those_of_their_functions() {
    let graphs: [fn(f32) -> f32; 9] = [
        f32::sin,
        f32::cos,
        f32::tan,
        f32::abs,
        f32::floor,
        f32::ceil,
        |x| x.rem_euclid(2.0),
        |x| x.clamp(-1.0, 2.0),
        |x| 1.5 * x - 1.0,
    ];
    assert_draws("14.5", 0.999, |pixel| {
        let grid = 3.0 * pixel / CANVAS;
        let p = (grid.fract() - 0.5) * vec2(8.8, 6.6);
        let y = graphs[grid.x as usize + 6 - 3 * grid.y as usize](p.x);
        let paper = vec3(0.12, 0.14, 0.22);
        let is_filled = (0.0..1.0).contains(&(p.y / y));
        let color = if is_filled { paper.lerp(if y > 0.0 { GOLD } else { TEAL }, 0.8) } else { paper };
        let is_between_lines = (p - p.round()).abs().min_element() > 0.04;
        (is_between_lines && p.x.abs() < 4.0 && p.y.abs() < 3.0).then_some(color)
    });
}

#[test]
fn the_globe_is_lit_and_the_route_joins_its_towns() {
    let (home, away) = (vec3(-0.6, -0.1, 0.8).normalize(), vec3(0.4, 0.6, 0.7).normalize());
    assert_draws("14.6", ALL, |pixel| {
        let p = 1.2 * centered(pixel);
        let surface = p.extend((1.0 - p.length_squared()).max(0.0).sqrt());
        let off_route = surface.dot(home.cross(away).normalize()).abs();
        let from_town = surface.distance(home).min(surface.distance(away));
        let sea = vec3(1.0, 0.8, 0.3).lerp(vec3(0.2, 0.5, 0.95), smoothstep(0.015, 0.025, off_route));
        let color = vec3(1.0, 0.35, 0.3).lerp(sea, smoothstep(0.08, 0.09, from_town));
        let light = 0.2 + 0.8 * surface.dot(vec3(-0.5, 0.5, 0.7).normalize()).max(0.0);
        (color * light).lerp(NIGHT, smoothstep(0.99, 1.0, p.length()))
    });
}

#[test]
fn the_heart_is_upright_and_the_ball_mirrors_each_wall() {
    let (picture, _) = sound("14.7");
    let row = |y: u32| {
        (0..8)
            .map(|x| if picture.pixel(12 + 8 * x, 88 - 8 * y)[1] < 128 { '#' } else { '.' })
            .collect::<String>()
    };
    assert_eq!([1, 2, 6, 7].map(row), [".##..##.", "########", "...##...", "........"]);
    let walls = [
        ((142, 60), [255, 107, 92]),
        ((98, 60), [51, 199, 184]),
        ((120, 82), [240, 240, 250]),
        ((120, 38), [120, 80, 170]),
        ((120, 60), [255, 199, 77]),
        ((150, 60), [60, 100, 210]),
    ];
    for ((x, y), color) in walls {
        assert_eq!(picture.pixel(x, y)[..3], color, "at {x}, {y}");
    }
}
