//! The doctor names the cause of a wrong picture, and leaves a right one alone.

#[path = "../common/mod.rs"]
mod common;
mod forgotten;
mod frames;
mod library;
mod mistakes;
mod more_mistakes;
mod pages;
mod program;
mod shaders;
mod slips;
mod sound;
mod steps;
mod sweep;
mod variants;
