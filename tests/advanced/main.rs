//! Lessons 14 to 22, each step against arithmetic done here or a property of its picture.

#[path = "../common/mod.rs"]
mod common;

mod batching;
mod built_ins;
mod cpu_to_gpu;
mod es3;
mod gradients;
mod matrices;
mod precision;
mod support;
mod types;
mod uniform_blocks;
