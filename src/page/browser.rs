//! Starts an installed Chrome, Edge or Chromium, headless and on a throwaway profile.
//!
//! A keeper process stands between us and it. When our end of its pipe closes, however we ended, the keeper
//! kills the browser and removes the profile.

use std::ffi::OsString;
use std::io::{self, BufRead, BufReader, Read};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::diagnostic::{Error, Text, fill};
use crate::exit::Cleanup;

const NO_BROWSER: Text = Text::new(
    "running a page needs Chrome, Edge or Chromium: install one, or use `glessons serve` with any browser",
    "运行页面需要 Chrome、Edge 或 Chromium：请安装其中之一，或者用 `glessons serve` 配合任意浏览器",
);
const NOT_THAT_BROWSER: Text = Text::new(
    "GLESSONS_BROWSER names {name}, which was not found: name an installed Chrome, Edge or Chromium, or use `glessons serve`",
    "找不到 GLESSONS_BROWSER 指定的 {name}：请指定已安装的 Chrome、Edge 或 Chromium，或者改用 `glessons serve`",
);
const CANNOT_START: Text = Text::new("cannot start {browser}: {cause}", "无法启动 {browser}：{cause}");
const ENDED: Text = Text::new(
    "{browser} ended before the page was recorded; `glessons serve` works with any browser. It said: {words}",
    "页面还没记录完，{browser} 就退出了；`glessons serve` 可以配合任意浏览器使用。它的输出是：{words}",
);

/// Tells the keeper what to start.
const ORDER: &str = "GLESSONS_BROWSER_ORDER";

const NAMES: [&str; 8] = [
    "google-chrome",
    "google-chrome-stable",
    "chromium",
    "chromium-browser",
    "microsoft-edge",
    "microsoft-edge-stable",
    "chrome",
    "msedge",
];
/// Under Applications on macOS, and under the folders for programs on Windows.
const INSTALLED: [&str; 6] = [
    "Google Chrome.app/Contents/MacOS/Google Chrome",
    "Microsoft Edge.app/Contents/MacOS/Microsoft Edge",
    "Chromium.app/Contents/MacOS/Chromium",
    "Google/Chrome/Application/chrome.exe",
    "Microsoft/Edge/Application/msedge.exe",
    "Chromium/Application/chrome.exe",
];

/// It draws on the processor, so a page gives the same picture on every machine, with or without a GPU.
const FLAGS: &str = "--headless --kiosk --use-angle=swiftshader --enable-unsafe-swiftshader --hide-scrollbars \
    --force-device-scale-factor=1 --force-color-profile=srgb --autoplay-policy=no-user-gesture-required --mute-audio \
    --no-first-run --disable-background-networking --disable-component-update --disable-sync --disable-quic \
    --disable-extensions --disable-default-apps --disable-breakpad --disable-crash-reporter \
    --password-store=basic --use-mock-keychain --disable-background-timer-throttling";

pub struct Visit<'a> {
    pub url: &'a str,
    /// Of our server.
    pub port: u16,
    /// Of the window.
    pub size: (u32, u32),
    pub is_offline: bool,
}

/// Dropping it waits until the browser and its profile have gone.
pub struct Browser {
    pipe: Arc<Mutex<Option<ChildStdin>>>,
    _keeper: Cleanup,
}

#[derive(Serialize, Deserialize)]
struct Order {
    program: PathBuf,
    arguments: Vec<String>,
}

impl Browser {
    /// `on_end` is called if the browser ends by itself.
    pub fn start(visit: &Visit, on_end: impl FnOnce(Error) + Send + 'static) -> Result<Self, Error> {
        let order =
            Order { program: find(std::env::var_os("GLESSONS_BROWSER"))?, arguments: arguments(visit) };
        let browser = order.program.display().to_string();
        let spawn = || {
            let mut command = Command::new(std::env::current_exe()?);
            command.args(["worker", "browser"]).env(ORDER, serde_json::to_string(&order)?);
            let mut keeper = apart(command.stdin(Stdio::piped()).stdout(Stdio::piped())).spawn()?;
            let last_words = keeper.stdout.take().expect("it is piped");
            let pipe = Arc::new(Mutex::new(keeper.stdin.take()));
            io::Result::Ok(((last_words, pipe.clone()), move || {
                pipe.lock().unwrap().take();
                let _ = keeper.wait();
            }))
        };
        let ((last_words, pipe), keeper) =
            Cleanup::of(spawn).map_err(|cause| fill!(CANNOT_START, browser = browser, cause = cause))?;
        std::thread::spawn(move || {
            if let Some(Ok(words)) = BufReader::new(last_words).lines().next() {
                on_end(fill!(ENDED, browser = browser, words = words).into());
            }
        });
        Ok(Self { pipe, _keeper: keeper })
    }

    /// Has it ended, without waiting for that.
    pub fn dismiss(&self) {
        self.pipe.lock().unwrap().take();
    }
}

fn find(named: Option<OsString>) -> Result<PathBuf, Error> {
    if let Some(name) = named.filter(|name| !name.is_empty()) {
        return which::which(&name).map_err(|_| fill!(NOT_THAT_BROWSER, name = name.display()).into());
    }
    let folders =
        ["ProgramFiles", "ProgramFiles(x86)", "LocalAppData"].into_iter().filter_map(std::env::var_os);
    let applications = [Some("/".into()), std::env::home_dir()].into_iter().flatten();
    let folders = folders.map(PathBuf::from).chain(applications.map(|folder| folder.join("Applications")));
    let mut installed = folders.flat_map(|folder| INSTALLED.map(|path| folder.join(path)));
    let on_path = NAMES.iter().find_map(|name| which::which(name).ok());
    on_path.or_else(|| installed.find(|path| path.is_file())).ok_or(Error(NO_BROWSER))
}

fn arguments(visit: &Visit) -> Vec<String> {
    let Visit { url, port, size: (width, height), is_offline } = *visit;
    let mut all: Vec<String> = FLAGS.split_whitespace().map(str::to_owned).collect();
    // In a kiosk the page has the whole screen, and no toolbar takes from it.
    all.extend([format!("--screen-info={{{width}x{height}}}"), format!("--window-size={width},{height}")]);
    if is_offline {
        all.push("--no-proxy-server".to_owned());
        all.push(format!("--host-resolver-rules=MAP 127.0.0.1:{port} 127.0.0.1:{port}, MAP * ~NOTFOUND"));
    }
    #[cfg(unix)]
    if rustix::process::geteuid().is_root() {
        // It will not start as root with its sandbox.
        all.push("--no-sandbox".to_owned());
    }
    all.push(url.to_owned());
    all
}

/// Starts it in a process group of its own, which Ctrl-C does not reach.
fn apart(command: &mut Command) -> &mut Command {
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(command, 0);
    #[cfg(windows)]
    std::os::windows::process::CommandExt::creation_flags(command, 0x200);
    command
}

/// `glessons worker browser`. It prints a line only when the browser ends by itself.
pub fn keep() {
    let Some(order) = std::env::var(ORDER).ok().and_then(|order| serde_json::from_str(&order).ok()) else {
        return;
    };
    match Cleanup::of(|| launch(&order)) {
        Ok((log, _browser)) => {
            std::thread::spawn(move || {
                let last = BufReader::new(log)
                    .split(b'\n')
                    .map_while(Result::ok)
                    .filter(|line| !line.is_empty())
                    .last();
                say(&String::from_utf8_lossy(&last.unwrap_or_default()));
            });
            let _ = io::stdin().read(&mut [0]);
        }
        Err(cause) => say(&cause.to_string()),
    }
}

fn say(words: &str) {
    // No one may be listening any more.
    let _ = io::Write::write_all(&mut io::stdout(), format!("{words}\n").as_bytes());
}

/// Gives the browser's log, and what ends it.
fn launch(order: &Order) -> io::Result<(impl Read + Send + use<>, impl FnOnce() + Send + use<>)> {
    let folder = tempfile::Builder::new().prefix("glessons").tempdir()?;
    let mut profile = OsString::from("--user-data-dir=");
    profile.push(folder.path().join("profile"));
    let mut command = Command::new(&order.program);
    command.arg(profile).args(&order.arguments).env("TZ", "UTC");
    // What it would leave elsewhere goes here too, if the socket that it makes there has a short enough name.
    command.env("CHROME_CONFIG_HOME", folder.path());
    if folder.path().as_os_str().len() < 50 {
        command.env("TMPDIR", folder.path());
    }
    let mut browser =
        apart(command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::piped())).spawn()?;
    let log = browser.stderr.take().expect("it is piped");
    Ok((log, move || {
        kill(&mut browser);
        remove(folder.path());
    }))
}

fn kill(browser: &mut Child) {
    // Each fails only when it has already gone. On Windows its helpers are in a job that ends with it.
    #[cfg(unix)]
    let _ = rustix::process::kill_process_group(
        rustix::process::Pid::from_child(browser),
        rustix::process::Signal::KILL,
    );
    let _ = browser.kill().and_then(|()| browser.wait());
}

/// A helper that is still dying may hold a file, or write one more.
fn remove(folder: &Path) {
    for _ in 0..100 {
        if std::fs::remove_dir_all(folder).is_ok() {
            return;
        }
        std::thread::sleep(Duration::from_millis(20));
    }
}
