//! What works on a lesson works on a script.

use crate::{Folder, common};

const MOVING: &str =
    "requestAnimationFrame(function draw(now) { fill(now / 1000, 1, 0); requestAnimationFrame(draw); });";

#[test]
fn calls_can_be_traced_skipped_and_set() {
    let folder = Folder::after_start("fill(0, 1, 0);");
    let (_, report) = folder.run("--trace");
    let draw = report["calls"].as_array().unwrap().last().unwrap();
    assert!(draw["name"] == "drawArrays" && draw["file"] == "work/calls.js" && draw["line"] == 12, "{draw}");
    assert_eq!(folder.run("--skip useProgram").1["diagnostics"][0]["call"], "useProgram");
    assert_eq!(folder.color("--set u_color=0,0,1"), [0, 0, 255]);
}

#[test]
fn a_pixel_is_probed_on_the_scripts_line() {
    let probe = Folder::after_start(MOVING)
        .glessons("probe work/calls.js --size 8x6 --time 0.5 --at 1,1 --json")
        .json();
    let color = probe["values"].as_array().unwrap().iter().find(|value| value["name"] == "color").unwrap();
    assert!(color["line"] == 5 && color["value"][0] == 0.5, "{color}");
}

#[test]
fn frames_and_recordings_are_saved() {
    let folder = Folder::after_start(MOVING);
    assert_eq!(folder.glessons("run work/calls.js --size 8x6 --frames 3 --fps 5 --out f%d.png").status, 0);
    assert_eq!(common::read_png(&folder.0.path().join("f2.png")).pixel(0, 0), [102, 255, 0, 255]);
    let (picture, _) = folder.run("--time 0.2 --record a.glrec");
    assert_eq!(folder.draw("a.glrec").0.unwrap(), picture.unwrap());
}

#[test]
fn compare_also_gives_it_a_webgl2_context() {
    let report =
        Folder::after_start("fill(0, 1, 0);").glessons("compare work/calls.js --size 8x6 --json").json();
    assert!(report["apis"][1] == "gles3" && report["differing_pixels"] == 0, "{report}");
}

#[test]
#[ignore = "needs Chromium"]
fn an_exported_page_carries_its_modules_and_files() {
    let folder = Folder::after_start(
        "import { blue } from './lib/blue.js'; // </script>
         fill(Number(await (await fetch('red.txt')).text()), 0, blue);",
    );
    folder.write("work/lib/blue.js", "export { one as blue } from '../one.js';");
    folder.write("work/one.js", "export const one = 1;");
    folder.write("work/red.txt", "0.2");
    assert_eq!(folder.glessons("export work/calls.js --size 8x6 --out page.html").status, 0);
    let (ours, _) = folder.run("");
    std::fs::remove_dir_all(folder.0.path().join("work")).unwrap();
    assert_eq!(folder.draw("page.html --timeout 60").0.unwrap(), ours.unwrap());
}

#[test]
fn the_probe_shows_a_uniform_that_the_driver_drops() {
    let unused = "uniform float u_spare; void main() { float spare = u_spare; vec3 color";
    let script = crate::START.replace("void main() { vec3 color", unused)
        + "gl.uniform1f(gl.getUniformLocation(program, 'u_spare'), 7); fill(1, 0, 0);";
    let probe = Folder::with(&script).glessons("probe work/calls.js --size 8x6 --at 1,1 --json").json();
    let spare = probe["values"].as_array().unwrap().iter().find(|value| value["name"] == "spare").unwrap();
    assert_eq!(spare["value"], serde_json::json!([7.0]));
}
