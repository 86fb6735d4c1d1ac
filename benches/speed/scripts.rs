//! A script in the embedded engine, beside Chromium; and a keystroke in the window's JS tab.

use std::fs;
use std::path::Path;
use std::thread::sleep;
use std::time::Duration;

use crate::measure::{command, is_installed, median, race, row};
use crate::pages::{PAGE, chromium};
use crate::window::Screen;

pub fn scripts(folder: &Path) {
    let page =
        PAGE.replace("DRAWS", "1").replace("c.getContext", "document.querySelector('canvas').getContext");
    let script = page.split_once("<script>").unwrap().1.trim_end_matches("</script>");
    fs::write(folder.join("calls.js"), script).unwrap();
    fs::write(folder.join("calls.html"), &page).unwrap();
    let theirs =
        is_installed("chromium").then(|| format!("{} --screenshot=theirs.png calls.html", chromium()));
    let lines = ["glessons run calls.js --out ours.png"].into_iter().chain(theirs.as_deref());
    let costs = race(&mut lines.map(|line| command(folder, line)).collect::<Vec<_>>(), 9);
    let beside = costs.get(1).map(|cost| ("chromium --screenshot", cost.milliseconds));
    row("A script to PNG", "ms", costs[0].milliseconds, beside);

    if let Some(screen) = is_installed("xdotool").then(Screen::start).flatten() {
        let lessons = (1..=13).map(|lesson| keystroke(&screen, folder, &format!("{lesson}.1")));
        let times: Vec<f64> = lessons.collect();
        row(
            "A keystroke in the JS tab, the median of lessons 1 to 13",
            "ms",
            median(times.iter().copied()),
            None,
        );
        row("The same, the slowest lesson", "ms", times.into_iter().fold(0.0, f64::max), None);
    }
}

/// A line is added to the step's script that paints over each frame, in a colour that the next key changes.
fn keystroke(screen: &Screen, folder: &Path, step: &str) -> f64 {
    command(folder, &format!("glessons run {step} --edit {step} --out step.png")).status().unwrap();
    let mut files = fs::read_dir(folder.join(step)).unwrap().map(|file| file.unwrap().path());
    let script = files.find(|path| path.extension().is_some_and(|extension| extension == "js")).unwrap();
    let cover = "  draw(frame);\n  gl.clearColor(shade / 255, 0, 1, 1);\n  gl.clear(gl.COLOR_BUFFER_BIT);\n";
    let text = fs::read_to_string(&script).unwrap().replace("  draw(frame);\n", cover);
    fs::write(&script, text + "var shade = 1").unwrap();

    let _window = screen.fill(folder, &format!("glessons run {step} --edit {step}"));
    screen.xdotool("mousemove 20 300 sleep 2 key --delay 500 3 e ctrl+End");
    let place = (600, 200);
    screen.wait_at(place, |shown| shown == 1).expect("the picture is on the screen");
    median((0..7).filter_map(|round| {
        sleep(Duration::from_millis(400 + 7 * round));
        let (key, shade) = if round % 2 == 0 { ("7", 17) } else { ("BackSpace", 1) };
        screen.xdotool(&format!("keydown --delay 0 {key}"));
        let took = screen.wait_at(place, |shown| shown == shade);
        screen.xdotool(&format!("keyup {key}"));
        took
    }))
}
