//! The probe on every step of the course.

use rayon::prelude::*;

use super::*;

/// Where in a 64x48 picture to look. The first pixel that a shape covers is the one compared.
const PIXELS: [&str; 5] = ["30,21", "17,13", "45,30", "38,10", "9,35"];

/// Whether a drawn pixel was found to compare.
fn compare(step: &str, api: &str) -> bool {
    PIXELS.iter().any(|at| {
        let arguments =
            ["probe", step, "--api", api, "--at", at, "--size", "64x48", "--time", "1.5", "--json"];
        let probe = Probe::of(&common::glessons(&arguments));
        let is_drawn = probe.0["fate"] == "drawn";
        let agrees = !is_drawn || probe.0["mixed"] == true || probe.output_is_the_pixel();
        assert!(agrees, "{step} {api} at {at}: {} is not {}", probe.0["output"], probe.0["color"]);
        is_drawn
    })
}

#[test]
fn the_probed_colour_is_the_drawn_pixel_on_every_sound_step() {
    let list = common::glessons(&["list", "--json"]).json();
    let steps =
        list["lessons"].as_array().unwrap().iter().flat_map(|lesson| lesson["steps"].as_array().unwrap());
    let runs: Vec<(&str, &str)> = steps
        .filter(|step| step["broken"] == false)
        .enumerate()
        // The APIs take turns, which halves the time.
        .map(|(index, step)| {
            let apis = step["apis"].as_array().unwrap();
            (step["id"].as_str().unwrap(), apis[index % apis.len()].as_str().unwrap())
        })
        .collect();
    let missed: Vec<_> = runs.par_iter().filter(|(step, api)| !compare(step, api)).collect();
    // A few steps draw only points or lines.
    assert!(missed.len() * 10 < runs.len(), "no drawn pixel was found in {missed:?}");
}

#[test]
fn wgsl_gives_its_block_members_and_counts_position_from_the_top() {
    let probe = Probe::of(&common::glessons(&["probe", "21.4", "--at", "300,200", "--json"]));
    assert_near(&probe.last("u_uniforms.stops[1].position"), &[1.0 / 7.0]);
    assert_eq!(probe.last("input_.position")[..2], [300.5, 399.5]);
}
