//! A step's script, as `--edit` hands it out.

use rayon::prelude::*;

use crate::{Folder, common};

impl Folder {
    /// Makes the step's copies, changes its script, and gives the pictures before and after.
    fn edit(step: &str, options: &str, change: impl Fn(String) -> String) -> [Option<glessons::Picture>; 2] {
        let (folder, words) = (Self::with(""), format!("{step} --edit play --timeout 120 {options}"));
        let (before, _) = folder.draw(&words);
        let mut names =
            std::fs::read_dir(folder.0.path().join("play")).unwrap().map(|file| file.unwrap().file_name());
        let is_script = |name: &String| name.ends_with(".js") && !name.ends_with(".data.js");
        let name = names.find_map(|name| name.into_string().ok().filter(is_script)).unwrap();
        folder.write(&format!("play/{name}"), change(folder.read(&format!("play/{name}"))));
        [before, folder.draw(&words).0]
    }
}

/// The steps whose script draws something else than their Rust.
fn unlike_rust(steps: &[String]) -> Vec<String> {
    let check = |step: &String| match Folder::edit(step, "--time 7.3", |script| script + "// mine") {
        [Some(rust), Some(script)] => {
            let share = common::share_within(&rust, &script, 1);
            // Z-fighting is settled by a matrix's last bit, and JavaScript works in 64 bits.
            (share < if step.starts_with("31.4") { 0.85 } else { 0.998 }).then(|| format!("{step}: {share}"))
        }
        [None, None] => None,
        _ => Some(format!("{step}: only one of them draws")),
    };
    steps.par_iter().filter_map(check).collect()
}

fn steps(is_wanted: impl Fn(&serde_json::Value, &serde_json::Value) -> bool) -> Vec<String> {
    let (list, mut forms) = (common::glessons(&["list", "--json"]).json(), Vec::new());
    for lesson in list["lessons"].as_array().unwrap() {
        for step in lesson["steps"].as_array().unwrap().iter().filter(|step| is_wanted(lesson, step)) {
            let apis = step["apis"].as_array().unwrap().iter();
            forms.extend(
                apis.map(|api| format!("{} --api {}", step["id"].as_str().unwrap(), api.as_str().unwrap())),
            );
        }
    }
    forms
}

#[test]
fn hand_written_arithmetic_draws_what_the_rust_does() {
    let with_formulas = steps(|lesson, step| {
        let file = format!(
            "lessons/{:02}-{}/arithmetic.js",
            lesson["number"].as_u64().unwrap(),
            lesson["name"].as_str().unwrap()
        );
        let text = std::fs::read_to_string(common::repository(&file)).unwrap_or_default();
        let mut heads = text.lines().filter_map(|line| Some(line.strip_prefix("// ")?.split_once(':')?.0));
        heads.any(|names| names.split(' ').any(|name| step["name"] == name))
    });
    assert!(with_formulas.len() > 25);
    assert_eq!(unlike_rust(&with_formulas), [""; 0]);
}

#[test]
#[ignore = "slow: it draws the whole course twice"]
fn every_steps_script_draws_what_its_rust_does() {
    assert_eq!(unlike_rust(&steps(|_, _| true)), [""; 0]);
}

#[test]
fn the_tasks_on_the_calls_do_what_the_lessons_say() {
    for (step, old, new) in [
        ("10.1", "    0,  0.5,", "  0.5,  0.5,"),
        ("10.1", "4, gl.FLOAT, /* normalized */ false, /* stride */ 0", "4, gl.FLOAT, false, 4"),
        ("1.1", "/* count */ 6", "3"),
        ("15.3", "[near, far] = [1, 20]", "[near, far] = [5.5, 20]"),
        ("13.8", "function draw(frame) {", "function draw(frame) {\n  gl.uniform1f(u_time, frame.time);"),
    ] {
        let [before, after] = Folder::edit(step, "--time 1.3", |script| {
            assert!(script.contains(old), "{step}: {script}");
            script.replace(old, new)
        });
        assert_ne!(before.unwrap(), after.unwrap(), "{step}");
    }
}

#[test]
fn a_folder_of_shaders_alone_gains_the_script_which_also_runs_by_itself() {
    let folder = Folder::with("");
    let blue = "void main() { gl_FragColor = vec4(0, 0, 1, 1); }";
    folder.write("play/1.1-orange.webgl1.frag", blue);
    for subject in ["1.1 --edit play", "play/1.1-orange.webgl1.js"] {
        assert_eq!(folder.draw(subject).0.unwrap().pixel(0, 0), [0, 0, 255, 255]);
    }
    assert_eq!(folder.read("play/1.1-orange.webgl1.frag"), blue);
}

#[test]
fn read_quotes_the_calls_in_javascript() {
    let text = common::glessons(&["read", "15", "--calls", "javascript", "--no-pictures"]).stdout;
    assert!(
        text.contains("gl.uniformMatrix4fv(u_view, false, cameraView());")
            && text.contains("function floorModel")
    );
    assert!(!text.contains("gl.uniform_matrix_4_f32_slice("), "{text}");
}
