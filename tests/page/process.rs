//! Finding the browser, and leaving nothing of it behind.

use super::*;

#[test]
fn with_no_browser_one_line_says_what_to_do() {
    let site = Site::painting("");
    let output = Output::of(site.command(&["run", "page.html"]).env("GLESSONS_BROWSER", site.path("none")));
    assert_eq!((output.status, output.stderr.lines().count()), (2, 1), "{output:?}");
    assert!(output.stderr.contains("Chromium") && output.stderr.contains("glessons serve"), "{output:?}");
}

#[test]
fn a_page_that_is_missing_or_outside_the_root_is_refused() {
    let site = Site::new(&[("page.html", ""), ("other/a.txt", "")]);
    for (args, words) in
        [(&["run", "gone.HTML"][..], "cannot read"), (&["run", "page.html", "--root", "other"], "not under")]
    {
        let output = Output::of(&mut site.command(args));
        assert!(output.status == 2 && output.stderr.contains(words), "{output:?}");
    }
}

#[cfg(unix)]
#[test]
fn a_browser_that_ends_at_once_is_quoted() {
    use std::os::unix::fs::PermissionsExt;

    let site = Site::new(&[
        ("page.html", ""),
        ("browser", "#!/bin/sh\necho \"$@\" > arguments\necho 'no room' >&2"),
    ]);
    fs::set_permissions(site.path("browser"), fs::Permissions::from_mode(0o755)).unwrap();
    // While another test forks, the script may still be open for writing.
    let output = wait_for("the script to start", || {
        let output =
            Output::of(site.command(&["run", "page.html"]).env("GLESSONS_BROWSER", site.path("browser")));
        Some(output).filter(|output| !output.stderr.contains("busy"))
    });
    assert!(output.status == 2 && output.stderr.contains("no room"), "{output:?}");
    let arguments = fs::read_to_string(site.path("arguments")).unwrap();
    assert!(!arguments.contains("debugging"));
    assert_eq!(arguments.contains("--no-sandbox"), rustix::process::geteuid().is_root());
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs Chromium"]
fn a_hang_a_signal_and_a_kill_leave_no_browser_or_profile() {
    use rustix::process::{Pid, Signal, kill_process};

    let site = Site::painting("paint(1, 2, 3); for (;;);");
    // SIGINT has the same handler as SIGTERM, but a background job starts with it ignored.
    for signal in [None, Some(Signal::TERM), Some(Signal::KILL)] {
        let temporary = tempfile::tempdir().unwrap();
        let running = || {
            let found = Command::new("pgrep").arg("-f").arg(temporary.path()).output().unwrap();
            found.stdout.iter().filter(|byte| **byte == b'\n').count()
        };
        let timeout = if signal.is_some() { "600" } else { "2" };
        let mut command = site.command(&["run", "page.html", "--json", "--timeout", timeout]);
        let child =
            command.env("TMPDIR", temporary.path()).stdout(std::process::Stdio::piped()).spawn().unwrap();
        if let Some(signal) = signal {
            wait_for("the browser", || (running() > 3).then_some(()));
            kill_process(Pid::from_child(&child), signal).unwrap();
        }
        let output = child.wait_with_output().unwrap();
        if signal.is_none() {
            assert!(
                output.status.code() == Some(1)
                    && String::from_utf8_lossy(&output.stdout).contains("\"timeout\"")
            );
        }
        let is_empty = || temporary.path().read_dir().unwrap().count() == 0;
        assert!(is_empty() || signal == Some(Signal::KILL));
        wait_for("the browser to go", || (running() == 0 && is_empty()).then_some(()));
    }
}
