//! Drives the real window as a user does, on an X server of each test's own.

mod bare;
#[path = "../common/mod.rs"]
mod common;
mod desktop;
mod own;
mod practice;
mod steering;
mod wayland;
mod workbench;
