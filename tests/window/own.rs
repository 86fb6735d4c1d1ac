//! Lesson 41's Cargo project, which has nothing of glessons in it.

use std::process::Command;

use crate::common::{Output, repository, share_within};
use crate::desktop::{Desktop, headless};

#[test]
#[ignore = "needs Xvfb, and builds a project"]
fn the_written_project_builds_and_draws_the_triangle_at_any_size() {
    let mut desktop = Desktop::new();
    assert_eq!(Output::of(desktop.command().args(["new", "rust", "own"])).status, 0);
    assert!(!desktop.read("own/Cargo.toml").contains("glessons ="));
    assert_eq!(Output::of(desktop.command().args(["new", "rust", "own"])).status, 2, "it is hers now");

    // Our own versions of its crates are on this machine already.
    std::fs::copy(repository("Cargo.lock"), desktop.path("own/Cargo.lock")).unwrap();
    let cargo = |verb: &str| {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args([verb, "--offline", "--target-dir", concat!(env!("CARGO_TARGET_TMPDIR"), "/own")]);
        cargo.current_dir(desktop.path("own")).env("CARGO_PROFILE_DEV_DEBUG", "0");
        cargo.envs(desktop.command().get_envs().filter_map(|(name, value)| Some((name, value?))));
        cargo
    };
    let (built, mut run) = (cargo("build").output().unwrap(), cargo("run"));
    let log = String::from_utf8_lossy(&built.stderr);
    assert!(built.status.success() && !log.contains("warning"), "{log}");

    desktop.open_with(&mut run);
    for (width, height) in [(600, 400), (300, 500)] {
        desktop.resize(width, height);
        let expected = headless(&["41.2", "--size", &format!("{width}x{height}")]);
        desktop.wait_until("the triangle", || {
            let shown = desktop.screenshot();
            (shown.width(), shown.height()) == (width, height) && share_within(&shown, &expected, 2) > 0.99
        });
    }
}
