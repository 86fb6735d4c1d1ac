//! A page that we export draws what its step does.

use super::*;

/// One step in so many is tried, unless `GLESSONS_ONE_STEP_IN` gives another number.
const SAMPLE: usize = 25;

#[test]
#[ignore = "needs Chromium"]
fn a_step_s_page_replays_to_the_step_s_picture() {
    let list = common::glessons(&["list", "--json"]).json();
    let steps =
        list["lessons"].as_array().unwrap().iter().flat_map(|lesson| lesson["steps"].as_array().unwrap());
    let forms = steps.flat_map(|step| {
        step["apis"]
            .as_array()
            .unwrap()
            .iter()
            .map(|api| (step["id"].as_str().unwrap(), api.as_str().unwrap()))
    });
    let sample = std::env::var("GLESSONS_ONE_STEP_IN").map_or(SAMPLE, |number| number.parse().unwrap());
    let (site, mut count, mut wrong, mut up_to_the_driver) = (Site::new(&[]), 0usize, Vec::new(), Vec::new());
    for (step, api) in forms.step_by(sample) {
        // A browser computes with 32 bits whatever a step asks for.
        let options = [step, "--api", api, "--size", "200x150", "--time", "0.5", "--precision", "browser"];
        let _ = fs::remove_file(site.path("page.html"));
        Output::of(site.command(&["export", "--out", "page.html"]).args(options));
        let _ = fs::remove_file(site.path("step.png"));
        Output::of(site.command(&["run", "--out", "step.png"]).args(options));
        let expected = site.path("step.png").exists().then(|| common::read_png(&site.path("step.png")));
        let (picture, report) = site.run(&["--size", "200x150"]);
        let share = match (&expected, &picture) {
            (Some(expected), Some(picture)) => common::share_within(expected, picture, 2),
            (None, None) => 1.0,
            _ => 0.0,
        };
        count += 1;
        if share < 0.999 {
            let list = if report["picture"] == "browser" { &mut up_to_the_driver } else { &mut wrong };
            list.push(format!("{step} {api}: {share:.3}"));
        }
    }
    assert!(count > 5 && wrong.is_empty(), "of {count}: {wrong:#?}");
    // The sine of a huge number, as in a hash or a clock that was not wrapped, differs between drivers.
    println!("of {count}, the browser's own picture differs in {up_to_the_driver:#?}");
    assert!(up_to_the_driver.len() <= count.div_ceil(8));
}
