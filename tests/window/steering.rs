//! Cameras and handles under the pointer and the keys.

use crate::common::share_within;
use crate::desktop::{Desktop, headless};

#[test]
#[ignore = "needs Xvfb"]
fn a_drag_and_a_key_each_move_the_camera() {
    let mut desktop = Desktop::new();
    desktop.open(&["run", "31.5", "--bare", "--size", "400x300"]);
    let start = headless(&["31.5", "--size", "400x300"]);
    let is_at_start = || share_within(&desktop.screenshot(), &start, 2) > 0.99;
    desktop.wait_until("the town", is_at_start);
    desktop.drag((100, 150), (200, 150), || desktop.wait_until("a turn", || !is_at_start()));
    let turned = desktop.screenshot();
    desktop.hold("x", || {
        desktop.wait_until("a zoom", || share_within(&desktop.screenshot(), &turned, 2) < 0.85)
    });
}

#[test]
#[ignore = "needs Xvfb"]
fn a_handle_goes_where_it_is_dragged() {
    let mut desktop = Desktop::new();
    desktop.open(&["run", "30.3", "--bare", "--size", "400x400"]);
    let is_blue = |x, y| desktop.screenshot().pixel(x, y)[2] > 150;
    desktop.wait_until("the first handle", || is_blue(20, 70));
    desktop.drag((20, 330), (100, 380), || desktop.wait_until("the handle to move", || is_blue(100, 20)));
    assert!(!is_blue(20, 70));
}
