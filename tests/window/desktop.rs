//! A private Xvfb with glessons running on it, worked through xdotool.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use glessons::Picture;
use tempfile::TempDir;

use crate::common;

const DEADLINE: Duration = Duration::from_secs(90);

/// Kills the process when the test ends, however it ends.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

pub struct Desktop {
    app: Option<Process>,
    window: String,
    display: String,
    /// The working directory of glessons.
    folder: TempDir,
    _server: Process,
}

impl Desktop {
    pub fn new() -> Self {
        let mut server = Command::new("Xvfb");
        server.args(["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "1280x800x24"]);
        let mut server =
            Process(server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("Xvfb is needed"));
        let mut number = String::new();
        BufReader::new(server.0.stdout.as_mut().unwrap()).read_line(&mut number).unwrap();
        let (display, folder) = (format!(":{}", number.trim()), tempfile::tempdir().unwrap());
        Self { app: None, window: String::new(), display, folder, _server: server }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) {
        fs::write(self.path(name), text).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_default()
    }

    /// glessons, set to run on this display.
    pub fn command(&self) -> Command {
        let mut command = common::command();
        command.current_dir(&self.folder).env("DISPLAY", &self.display).env("WINIT_X11_SCALE_FACTOR", "1");
        command
    }

    pub fn open(&mut self, args: &[&str]) {
        self.open_with(self.command().args(args));
    }

    /// Starts the command and gives its window the keyboard. All that it prints goes to [`Self::printed`].
    pub fn open_with(&mut self, command: &mut Command) {
        let log = File::create(self.path("printed")).unwrap();
        self.app = Some(Process(command.stdout(log.try_clone().unwrap()).stderr(log).spawn().unwrap()));
        self.window = self.wait("a window", || {
            let found = self.xdotool(&["search", "--onlyvisible", "--name", "glessons|riangle"]);
            found.lines().next().map(str::to_owned)
        });
        self.xdotool(&["windowfocus", "--sync", &self.window]);
    }

    /// Polls until `look` finds something. On failure the screen is saved, to be looked at.
    #[track_caller]
    pub fn wait<T>(&self, what: &str, look: impl FnMut() -> Option<T>) -> T {
        if let Some(found) = poll(look) {
            return found;
        }
        let name = format!("{}.png", std::thread::current().name().unwrap().replace("::", "-"));
        let file = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
        self.capture("root", &file);
        panic!("never saw {what}; the screen is in {}, and it printed:\n{}", file.display(), self.printed());
    }

    #[track_caller]
    pub fn wait_until(&self, what: &str, mut holds: impl FnMut() -> bool) {
        self.wait(what, || holds().then_some(()));
    }

    #[track_caller]
    pub fn wait_for_title(&self, start: &str) {
        self.wait_until(start, || self.title().starts_with(start));
    }

    #[track_caller]
    pub fn wait_for_words(&self, words: &str) {
        self.wait_until(words, || self.printed().contains(words));
    }

    /// Returns the exit status.
    #[track_caller]
    pub fn wait_for_exit(&mut self) -> i32 {
        let mut app = self.app.take().unwrap();
        self.wait("it exit", || app.0.try_wait().unwrap()).code().expect("no signal ended it")
    }

    pub fn printed(&self) -> String {
        self.read("printed")
    }

    pub fn title(&self) -> String {
        self.xdotool(&["getwindowname", &self.window])
    }

    /// Presses each of the keys that the spaces part.
    pub fn press(&self, keys: &str) {
        self.xdotool(&["key"].into_iter().chain(keys.split(' ')).collect::<Vec<_>>());
    }

    /// In the window's pixels from its top left.
    pub fn point(&self, (x, y): (u32, u32)) {
        self.xdotool(&["mousemove", "--window", &self.window, &x.to_string(), &y.to_string()]);
    }

    pub fn click(&self, place: (u32, u32)) {
        self.point(place);
        self.xdotool(&["click", "1"]);
    }

    /// Moves in steps, each long enough to be a frame of its own, and keeps the button down through `meanwhile`.
    pub fn drag(&self, from: (u32, u32), to: (u32, u32), meanwhile: impl FnOnce()) {
        self.point(from);
        self.xdotool(&["mousedown", "1", "sleep", "0.5"]);
        self.point(((from.0 + to.0) / 2, (from.1 + to.1) / 2));
        self.xdotool(&["sleep", "0.5"]);
        self.point(to);
        meanwhile();
        self.xdotool(&["mouseup", "1"]);
    }

    pub fn hold(&self, key: &str, meanwhile: impl FnOnce()) {
        self.xdotool(&["keydown", key]);
        meanwhile();
        self.xdotool(&["keyup", key]);
    }

    pub fn scroll_down(&self, place: (u32, u32)) {
        self.point(place);
        self.xdotool(&["click", "--repeat", "3", "--delay", "10", "5"]);
    }

    pub fn type_text(&self, text: &str) {
        self.xdotool(&["type", text]);
    }

    pub fn resize(&self, width: u32, height: u32) {
        self.xdotool(&["windowsize", &self.window, &width.to_string(), &height.to_string()]);
    }

    pub fn screenshot(&self) -> Picture {
        let file = self.path("screenshot.png");
        self.wait_until("a screenshot", || self.capture(&self.window, &file));
        common::read_png(&file)
    }

    /// The clock ticks of CPU time that glessons and its drawing processes have used.
    pub fn cpu_time(&self) -> u64 {
        let ticks = |id: u32| {
            let stat = fs::read_to_string(format!("/proc/{id}/stat")).unwrap_or_default();
            stat.split(' ').skip(13).take(2).map(|ticks| ticks.parse::<u64>().unwrap()).sum::<u64>()
        };
        self.processes().into_iter().map(ticks).sum()
    }

    /// glessons, then its children.
    pub fn processes(&self) -> Vec<u32> {
        let id = self.app.as_ref().unwrap().0.id();
        let children =
            Command::new("pgrep").args(["-P", &id.to_string()]).output().expect("pgrep is needed").stdout;
        [id].into_iter()
            .chain(String::from_utf8(children).unwrap().lines().map(|id| id.parse().unwrap()))
            .collect()
    }

    fn capture(&self, window: &str, file: &Path) -> bool {
        let mut import = Command::new("import");
        import.env("DISPLAY", &self.display).args(["-silent", "-window", window, "-quality", "10"]);
        import.arg(format!("PNG32:{}", file.display())).status().expect("ImageMagick is needed").success()
    }

    fn xdotool(&self, args: &[&str]) -> String {
        let mut xdotool = Command::new("xdotool");
        let output = xdotool.args(args).env("DISPLAY", &self.display).env("LC_ALL", "C.UTF-8").output();
        String::from_utf8_lossy(&output.expect("xdotool is needed").stdout).trim().to_owned()
    }
}

/// Looks until something is found, or the deadline passes.
pub fn poll<T>(mut look: impl FnMut() -> Option<T>) -> Option<T> {
    let start = Instant::now();
    while start.elapsed() < DEADLINE {
        if let Some(found) = look() {
            return Some(found);
        }
        std::thread::sleep(Duration::from_millis(100));
    }
    None
}

/// How many pixels are exactly this colour.
pub fn count(picture: &Picture, color: [u8; 3]) -> usize {
    picture.pixels().iter().filter(|pixel| pixel[..3] == color).count()
}

/// What `glessons run` draws with no window, opaque as a window shows it.
pub fn headless(args: &[&str]) -> Picture {
    let drawn = common::picture(args);
    Picture::from_fn(drawn.width(), drawn.height(), |x, y| {
        let [red, green, blue, _] = drawn.pixel(x, y);
        [red, green, blue, 255]
    })
}

/// A fragment shader whose colour is this GLSL expression.
pub fn shader(color: &str) -> String {
    format!(
        "precision mediump float;\nuniform float u_time;\nuniform vec2 u_mouse;\n\
         void main() {{\n    gl_FragColor = vec4({color}, 1.0);\n}}\n"
    )
}

/// A fragment shader that takes minutes. llvmpipe ends loops after 65,535 turns in all, so each is made long.
pub const ENDLESS: &str = "#version 300 es
precision highp float;
out vec4 color;
#define FOUR(x) sin(sin(sin(sin(x))))
#define MANY(x) FOUR(FOUR(FOUR(FOUR(FOUR(FOUR(FOUR(FOUR(x))))))))
void main() {
    float sum = gl_FragCoord.x;
    for (int a = 0; a < 60000; a++) for (int b = 0; b < 60000; b++) sum = MANY(MANY(sum)) + 1.0;
    color = vec4(sum);
}";
