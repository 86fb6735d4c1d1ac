//! Runs programs, and prints their figures side by side.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

/// A command line, split at spaces, to be run in `folder`. It may start with one `NAME=value`.
///
/// `glessons` and `bare` are our own programs.
pub fn command(folder: &Path, line: &str) -> Command {
    let mut words = line.split(' ').peekable();
    let setting = words.next_if(|word| word.contains('=')).and_then(|word| word.split_once('='));
    let mut command = match words.next().unwrap() {
        "glessons" => {
            Command::new(std::env::var_os("GLESSONS_BIN").unwrap_or(env!("CARGO_BIN_EXE_glessons").into()))
        }
        "bare" => {
            let mut this = Command::new(std::env::current_exe().unwrap());
            this.arg("bare");
            this
        }
        peer => Command::new(peer),
    };
    command.envs(setting).args(words).current_dir(folder).env_remove("WAYLAND_DISPLAY").env_remove("DISPLAY");
    command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    command
}

/// Says so when a program is missing, so that a short table is not taken for a whole one.
pub fn is_installed(program: &str) -> bool {
    let path = std::env::var_os("PATH").unwrap_or_default();
    let found = std::env::split_paths(&path).any(|folder| folder.join(program).exists());
    if !found {
        eprintln!("{program} is not on the PATH, so its rows are left out");
    }
    found
}

#[derive(Clone, Copy)]
pub struct Cost {
    pub milliseconds: f64,
    pub mebibytes: f64,
}

/// The median cost of each command. They take turns, after one run each that warms the caches.
pub fn race(commands: &mut [Command], runs: usize) -> Vec<Cost> {
    let rounds: Vec<Vec<Cost>> = (0..=runs).map(|_| commands.iter_mut().map(run_once).collect()).collect();
    let of = |index: usize, figure: fn(&Cost) -> f64| {
        median(rounds[1..].iter().map(|round| figure(&round[index])))
    };
    let cost = |index| Cost {
        milliseconds: of(index, |cost| cost.milliseconds),
        mebibytes: of(index, |cost| cost.mebibytes),
    };
    (0..commands.len()).map(cost).collect()
}

#[expect(clippy::zombie_processes, reason = "wait4 reaps it, and also gives its peak memory")]
fn run_once(command: &mut Command) -> Cost {
    let start = Instant::now();
    let child = command.spawn().unwrap();
    let mut status = 0;
    // SAFETY: `rusage` is plain numbers, and the child is ours.
    let usage = unsafe {
        let mut usage: libc::rusage = std::mem::zeroed();
        libc::wait4(child.id() as i32, &mut status, 0, &mut usage);
        usage
    };
    let milliseconds = start.elapsed().as_secs_f64() * 1e3;
    // Status 1 is a verdict, such as an unsolved exercise.
    assert!(libc::WIFEXITED(status) && libc::WEXITSTATUS(status) <= 1, "{command:?} failed");
    Cost { milliseconds, mebibytes: usage.ru_maxrss as f64 / 1024.0 }
}

pub fn median(figures: impl Iterator<Item = f64>) -> f64 {
    let mut figures: Vec<f64> = figures.collect();
    figures.sort_by(f64::total_cmp);
    figures[figures.len() / 2]
}

/// One row of the table. The ratio is the other's figure over ours, so above 1 we are ahead.
pub fn row(job: &str, unit: &str, ours: f64, beside: Option<(&str, f64)>) {
    let shown = |figure: f64| {
        format!("{figure:.*} {unit}", if figure < 1.0 { 3 } else { usize::from(figure < 100.0) })
    };
    match beside {
        Some((name, theirs)) => {
            let ratio = if ours > 0.0 { format!("{:.2}", theirs / ours) } else { String::new() };
            println!("| {job} | {} | {name} | {} | {ratio} |", shown(ours), shown(theirs))
        }
        None => println!("| {job} | {} | | | |", shown(ours)),
    }
}
