//! Pixels that are discarded, uncovered, not finite or not there.

use super::*;

#[test]
fn a_discard_ends_the_story_even_from_an_endless_loop() {
    let shader = "void cut(int n) { if (n == 2) discard; }
        void main() {
            int n = 0;
            while (gl_FragCoord.x < 10.0) cut(++n);
            color = vec4(1.0);
        }";
    let folder = Folder::with(ES300, shader);
    let probe = folder.probe("--at 5,5");
    assert_eq!(
        (probe.0["fate"].as_str(), probe.story().as_str()),
        (Some("discarded"), "n=0 n=1 n=1 n=2 n=2")
    );
    assert!(probe.0["output"].is_null());
    assert!(folder.run("probe a.frag --at 5,5").stdout.contains("discarded"));
    assert_eq!(folder.probe("--at 10,5").0["fate"], "drawn");
}

#[test]
fn a_pixel_beside_the_triangle_was_never_covered() {
    let probe = Probe::of(&common::glessons(&["probe", "10", "--size", "64x48", "--at", "0,47", "--json"]));
    assert_eq!((probe.0["fate"].as_str(), probe.list("values").len()), (Some("uncovered"), 0));
}

#[test]
fn the_first_nan_is_found_in_the_middle_of_a_long_loop() {
    let shader = "void main() {
            float far = 1.0 / (gl_FragCoord.x - 0.5), sum = 0.0;
            for (int i = 0; i < 100; i++) {
                float root = sqrt(abs(float(i) - 40.0) - gl_FragCoord.x);
                sum = root;
            }
            gl_FragColor = vec4(sum / 10.0, far, 0.0, 1.0);
        }";
    let folder = Folder::with(ES100, shader);
    let probe = folder.probe("--at 0,0");
    assert_eq!(probe.all("i"), [[0.0], [40.0], [99.0]]);
    let (nan, infinity) = (&probe.0["first_nan"], &probe.0["first_infinity"]);
    assert_eq!((&nan["name"], &nan["line"], &nan["value"][0]), (&"root".into(), &5.into(), &"NaN".into()));
    assert_eq!((&infinity["name"], &infinity["value"][0]), (&"far".into(), &"inf".into()));
    assert!(folder.run("probe a.frag --at 0,0").stdout.contains("root = NaN  <- first NaN"));
}

#[test]
fn a_pixel_outside_the_picture_is_a_usage_error() {
    let folder = Folder::with(ES100, "void main() { gl_FragColor = vec4(1.0); }");
    for at in ["64,0", "0,48", "-1,5", "1e30,0", "64,0 --draw 1"] {
        let output = folder.run(&format!("probe a.frag --at {at}"));
        assert!(output.status == 2 && output.stderr.contains("63,47"), "{output:?}");
    }
    assert_eq!(folder.run("probe a.frag").status, 2);
    assert_eq!(folder.run("probe a.frag --at 1,1 --draw 2").status, 2);
}

#[test]
fn a_shader_that_does_not_build_gets_its_diagnostic() {
    let output = Folder::with(ES100, "void main() { gl_FragColor = 1; }").run("probe a.frag --at 1,1 --json");
    assert_eq!((output.status, &output.json()["diagnostics"][0]["line"]), (1, &2.into()));
}
