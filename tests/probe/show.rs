//! `--show`.

use super::*;

const SHADER: &str = "float twice(float d) { return d * 2.0; }
    void main() {
        vec2 p = gl_FragCoord.xy - 0.5;
        float d = p.x - 21.0;
        d = twice(d);
        if (p.y > 40.0) { float root = sqrt(d); }
        gl_FragColor = vec4(0.5);
    }";

fn show(folder: &Folder, command: &str, name: &str) -> (Value, glessons::Picture) {
    let shown = Probe::of(&folder.run(&format!("{command} a.frag --show {name} --out shown.png --json")));
    (shown.0["show"].clone(), common::read_png(&folder.0.path().join("shown.png")))
}

#[test]
fn a_variable_is_stretched_over_its_range() {
    let folder = Folder::with(ES100, SHADER);
    let (shown, picture) = show(&folder, "probe", "d");
    assert_eq!(numbers(&shown["range"]), [-42.0, 84.0]);
    assert_eq!([0, 21, 63].map(|x| picture.pixel(x, 9)), [[0, 0, 0, 255], [85, 85, 85, 255], [255; 4]]);
    assert_eq!(numbers(&show(&folder, "probe", "d:5").0["range"]), [-21.0, 42.0]);
    assert_eq!(numbers(&show(&folder, "probe", "p.y").0["range"]), [0.0, 47.0]);
    assert_eq!(show(&folder, "probe", "p").1.pixel(63, 21), [255, 85, 0, 255]);
}

#[test]
fn run_shows_what_probe_does() {
    let folder = Folder::with(ES100, SHADER);
    let (_, probed) = show(&folder, "probe", "d");
    assert_eq!(folder.run("run a.frag --show d --out run.png").status, 0);
    assert!(common::read_png(&folder.0.path().join("run.png")) == probed);
}

#[test]
fn nan_and_unassigned_pixels_are_told_apart() {
    let (shown, picture) = show(&Folder::with(ES100, SHADER), "probe", "root");
    assert_eq!((&shown["nan_pixels"], &shown["unset_pixels"]), (&(21 * 7).into(), &(64 * 41).into()));
    assert_eq!(picture.pixel(0, 47), [255, 0, 255, 255]);
}

#[test]
fn a_wrong_name_gets_the_right_ones() {
    let folder = Folder::with(ES100, SHADER);
    for (name, advice) in [("rot", "`root`"), ("p.z", "choose from"), ("d:3", "2, 5, 6")] {
        let output = folder.run(&format!("probe a.frag --show {name}"));
        assert!(output.status == 2 && output.stderr.contains(advice), "{output:?}");
    }
}
