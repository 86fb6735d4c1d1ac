//! The window, watched from outside through a private X server.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use x11rb::connection::Connection;
use x11rb::protocol::xproto::{ConnectionExt, ImageFormat};
use x11rb::rust_connection::RustConnection;

use crate::inputs::{MARCHER, RINGS};
use crate::measure::{command, is_installed, median, row};

/// Near the middle, beside glslViewer's cursor.
const PATCH: (i16, i16) = (440, 340);

/// Kills its process when dropped.
pub struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

pub struct Screen {
    pub display: String,
    connection: RustConnection,
    _server: Running,
}

impl Screen {
    pub fn start() -> Option<Self> {
        let mut server = Command::new(is_installed("Xvfb").then_some("Xvfb")?);
        server
            .args(["-displayfd", "1", "-screen", "0", "800x600x24"])
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        let mut server = Running(server.spawn().unwrap());
        let display = format!(":{}", BufReader::new(server.0.stdout.take()?).lines().next()?.unwrap());
        let (connection, _) = x11rb::connect(Some(&display)).unwrap();
        Some(Self { display, connection, _server: server })
    }

    fn row(&self, x: i16, y: i16, width: u16) -> Vec<u8> {
        let root = self.connection.setup().roots[0].root;
        self.connection
            .get_image(ImageFormat::Z_PIXMAP, root, x, y, width, 1, !0)
            .unwrap()
            .reply()
            .unwrap()
            .data
    }

    pub fn xdotool(&self, line: &str) {
        Command::new("xdotool").args(line.split(' ')).env("DISPLAY", &self.display).status().unwrap();
    }

    /// Launches the full window, and makes it fill the screen.
    pub fn fill(&self, folder: &Path, line: &str) -> Running {
        let window = self.launch(folder, line);
        self.xdotool(
            "search --sync --onlyvisible --name glessons windowmove 0 0 windowsize 800 600 windowfocus",
        );
        window
    }

    /// The number that a pixel's colour spells out, as [`showing`] has it.
    fn number(&self, (x, y): (i16, i16)) -> Option<u32> {
        let [blue, green, red, ..] = self.row(x, y, 1)[..] else { return None };
        (blue == 255).then_some(u32::from(red) + 256 * u32::from(green))
    }

    /// Milliseconds until the number passes the test, or `None` after five seconds.
    pub fn wait_at(&self, place: (i16, i16), test: impl Fn(u32) -> bool) -> Option<f64> {
        wait_until(|| self.number(place).is_some_and(&test))
    }

    pub fn launch(&self, folder: &Path, line: &str) -> Running {
        // glslViewer spins on a standard input that has ended.
        Running(command(folder, line).env("DISPLAY", &self.display).stdin(Stdio::piped()).spawn().unwrap())
    }

    fn open(&self, folder: &Path, line: &str) -> Running {
        let viewer = self.launch(folder, line);
        self.wait_at(PATCH, |_| true).unwrap_or_else(|| panic!("`{line}` showed nothing"));
        sleep(Duration::from_secs(1));
        viewer
    }
}

fn wait_until(test: impl Fn() -> bool) -> Option<f64> {
    let start = Instant::now();
    while !test() {
        (start.elapsed().as_secs() < 5).then(|| sleep(Duration::from_millis(1)))?;
    }
    Some(start.elapsed().as_secs_f64() * 1e3)
}

/// From a click on another pixel of a probed shader to the line that says what the shader gave there.
pub fn clicks(folder: &Path) {
    let Some(screen) = is_installed("xdotool").then(Screen::start).flatten() else { return };
    for (job, shader) in [("10 lines", RINGS), ("a 200-line ray marcher", MARCHER)] {
        fs::write(folder.join("clicked.frag"), shader).unwrap();
        let _window = screen.fill(folder, "glessons run clicked.frag");
        screen.xdotool("sleep 2 mousemove 600 200 click 1 sleep 4");
        let times = (1..=9).filter_map(|turn| {
            screen.xdotool(&format!(
                "mousemove {} {} mousedown 1 sleep 0.3",
                420 + 37 * turn,
                560 - 53 * turn
            ));
            let before = screen.row(140, 478, 250);
            screen.xdotool("mouseup 1");
            wait_until(|| screen.row(140, 478, 250) != before)
        });
        row(&format!("A second click in the window, {job}"), "ms", median(times), None);
    }
}

/// The shader with a patch in the middle whose colour spells out `number`.
fn showing(shader: &str, number: &str) -> String {
    let patch = format!(
        "    if (distance(gl_FragCoord.xy, 0.5 * u_resolution) < 120.0) {{\n        \
         gl_FragColor = vec4(mod({number}, 256.0), floor({number} / 256.0), 255.0, 255.0) / 255.0;\n    }}\n}}\n"
    );
    shader.trim_end().trim_end_matches('}').replace("void main", "uniform int u_frame;\nvoid main") + &patch
}

/// The CPU time of a process and its children.
fn cpu_milliseconds(process: u32) -> f64 {
    let stats = fs::read_dir("/proc")
        .unwrap()
        .filter_map(|entry| fs::read_to_string(entry.ok()?.path().join("stat")).ok());
    let ticks = stats.filter_map(|stat| {
        let fields: Vec<&str> = stat.rsplit_once(") ")?.1.split(' ').collect();
        let is_ours = [stat.split(' ').next()?, fields[1]].contains(&&*process.to_string());
        is_ours.then(|| fields[11..13].iter().map(|ticks| ticks.parse::<f64>().unwrap()).sum::<f64>())
    });
    ticks.sum::<f64>() * 10.0
}

/// Milliseconds from a save to new pixels, and CPU percent when still.
fn still_figures(screen: &Screen, folder: &Path, line: &str) -> [f64; 2] {
    let save = |text: String| fs::write(folder.join("live.frag"), text).unwrap();
    let still = RINGS.replace("uniform float u_time;", "const float u_time = 0.0;");
    // A number that no earlier run has used, so that the driver's cache cannot have the shader.
    let unseen = format!("{}.0e-9", std::time::UNIX_EPOCH.elapsed().unwrap().subsec_micros());
    let still = still.replace("= 0.0;", &format!("= {unseen};"));
    save(showing(&still, "0.0"));
    let viewer = screen.open(folder, line);
    let before = cpu_milliseconds(viewer.0.id());
    sleep(Duration::from_secs(4));
    let idle = (cpu_milliseconds(viewer.0.id()) - before) / 40.0;
    let reload = median((1..=15).filter_map(|number| {
        // glslViewer sees only whole seconds, and polls: vary the phase.
        sleep(Duration::from_millis(1100 + u64::from(number) * 37));
        save(showing(&still, &format!("{number}.0")));
        screen.wait_at(PATCH, |shown| shown == number)
    }));
    [reload, idle]
}

/// CPU milliseconds for a frame of an animation.
fn frame_cost(screen: &Screen, folder: &Path, line: &str) -> f64 {
    fs::write(folder.join("live.frag"), showing(RINGS, "float(u_frame)")).unwrap();
    let viewer = screen.open(folder, line);
    let sample = || (cpu_milliseconds(viewer.0.id()), screen.number(PATCH).unwrap());
    let before = sample();
    sleep(Duration::from_secs(3));
    let after = sample();
    (after.0 - before.0) / f64::from(after.1 - before.1)
}

pub fn window(folder: &Path) {
    let Some(screen) = Screen::start() else { return };
    let mut lines = vec!["glessons run live.frag --bare --size 800x600"];
    lines.extend(
        is_installed("glslViewer").then_some("glslViewer live.frag -x 0 -y 0 -w 800 -h 600 --noncurses"),
    );
    let still: Vec<_> = lines.iter().map(|line| still_figures(&screen, folder, line)).collect();
    let rounds: Vec<Vec<_>> =
        (0..7).map(|_| lines.iter().map(|line| frame_cost(&screen, folder, line)).collect()).collect();
    let compare = |job, unit, figure: &dyn Fn(usize) -> f64| {
        row(job, unit, figure(0), (lines.len() > 1).then(|| ("glslViewer", figure(1))))
    };
    compare("Save to new pixels", "ms", &|viewer| still[viewer][0]);
    compare("CPU for a frame in a bare window", "ms", &|viewer| {
        median(rounds.iter().map(|round| round[viewer]))
    });
    compare("CPU with a still picture", "%", &|viewer| still[viewer][1]);
}
