//! Rebuilds when a file is added to an embedded folder, which `include_dir!` cannot see.

fn main() {
    for folder in ["lessons", "glsl", "docs"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
