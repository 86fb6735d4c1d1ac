//! Times every command beside the peers on the PATH and a bare GL program. Linux only.
//!
//! `cargo bench` runs every group; `cargo bench -- check frames` runs those two.

mod bare;
mod calls;
mod commands;
mod inputs;
mod measure;
mod pages;
mod scripts;
mod subjects;
mod window;

use std::path::Path;

type Group = fn(&Path);

const GROUPS: [(&str, Group); 12] = [
    ("start", commands::start),
    ("frames", commands::frames),
    ("check", commands::check),
    ("probe", commands::probe),
    ("practice", commands::practice),
    ("others", commands::others),
    ("calls", calls::calls),
    ("pages", pages::pages),
    ("scripts", scripts::scripts),
    ("subjects", subjects::subjects),
    ("clicks", window::clicks),
    ("window", window::window),
];

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    if let [mode, shader, width, height, out] = &arguments[..]
        && mode == "bare"
    {
        return bare::draw_to_png(shader, width.parse().unwrap(), height.parse().unwrap(), out);
    }
    println!("| Job | glessons | Beside | Its figure | Ratio |\n|---|---|---|---|---|");
    for (name, group) in GROUPS {
        if arguments.is_empty() || arguments.iter().any(|wanted| wanted == name) {
            group(tempfile::tempdir().unwrap().path());
        }
    }
}
