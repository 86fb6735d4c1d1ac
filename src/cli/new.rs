//! `glessons new`.

use std::path::PathBuf;

use super::{Common, Status};
use crate::course::comments;
use crate::diagnostic::{Error, Text, fill};
use crate::{save, terminal};

const LESSON: &str = "lessons/41-your-own-window";

const IN_THE_WAY: Text = Text::new(
    "{path} is there already, so nothing was written; name an empty folder",
    "{path} 已经存在，所以没有写入任何文件；请指定一个空文件夹",
);
const PAGE_WRITTEN: Text =
    Text::new("Wrote {files}. Open the first in a browser.", "已写入 {files}。用浏览器打开第一个文件即可。");
const RUST_WRITTEN: Text = Text::new(
    "Wrote {files}. Run `cargo run` in that folder.",
    "已写入 {files}。在那个文件夹里运行 `cargo run` 即可。",
);

/// Write the coloured triangle as a program of your own, with nothing of glessons in it
#[derive(clap::Args)]
#[command(after_help = "Examples:
  glessons new page my-page
  glessons new rust my-window")]
pub struct Args {
    /// A plain web page, or a Cargo project on glutin, winit and glow
    #[arg(ignore_case = true)]
    kind: Kind,
    /// The folder, which is made if it is missing
    dir: PathBuf,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Kind {
    Page,
    Rust,
}

pub(super) fn execute(args: Args, common: Common) -> Result<Status, Error> {
    // Cargo would leave a folder that holds a `Cargo.toml` out of our own crate.
    let (names, written): (&[_], _) = match args.kind {
        Kind::Page => (&[("index.html", "index.html"), ("triangle.js", "triangle.js")], PAGE_WRITTEN),
        Kind::Rust => (
            &[
                ("manifest.toml", "Cargo.toml"),
                ("main.rs", "src/main.rs"),
                ("triangle.rs", "src/triangle.rs"),
            ],
            RUST_WRITTEN,
        ),
    };
    let paths: Vec<PathBuf> = names.iter().map(|(_, name)| args.dir.join(name)).collect();
    if let Some(taken) = paths.iter().find(|path| path.symlink_metadata().is_ok()) {
        return Err(fill!(IN_THE_WAY, path = taken.display()).into());
    }
    for ((own, _), path) in names.iter().zip(&paths) {
        let text = comments::files_in(common.lang)(&format!("{LESSON}/{own}")).expect("the lesson has it");
        save::create_if_missing(path, text)?;
    }
    let listed = paths.iter().map(|path| path.display().to_string());
    if common.json {
        terminal::print_json(&serde_json::json!({ "files": listed.collect::<Vec<_>>() }));
    } else {
        terminal::print(&format!("{}\n", fill!(written, files = Text::list(listed)).get(common.lang)));
    }
    Ok(Status::Fine)
}
