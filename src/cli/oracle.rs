//! `glessons oracle`, for contributors: checks `Gl` against what a real browser made of the same calls.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::options::duration;
use super::{Common, Status};
use crate::diagnostic::Error;
use crate::page::Root;
use crate::page::oracle::{self, Miss, MissKind};
use crate::{save, terminal};

/// Check Gl against a real browser
#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    action: Action,
    /// The folder that holds the pages
    #[arg(long, value_name = "DIR", global = true)]
    root: Option<PathBuf>,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Save each page's calls, with the browser's error and answer. A page ends by calling glessonsFinish(remark)
    Record {
        /// Paths under the root
        pages: Vec<PathBuf>,
        /// The folder for the streams: a/b.html becomes a+b.stream
        #[arg(long, value_name = "DIR")]
        out: PathBuf,
        /// Give up on a page after this many seconds
        #[arg(long, value_name = "S", default_value = "30", value_parser = duration)]
        timeout: Duration,
    },
    /// Replay streams with no browser, and list the calls whose error or answer differs
    Replay {
        streams: Vec<PathBuf>,
        /// How many of each kind to list for a stream
        #[arg(long, value_name = "N", default_value = "5")]
        most: usize,
    },
}

pub(super) fn execute(args: Args, common: Common) -> Result<Status, Error> {
    let root = Root::of_folder(args.root.as_deref())?;
    let mut has_failed = false;
    match args.action {
        Action::Record { pages, out, timeout } => {
            oracle::record(&root, &pages, timeout, |page, recorded| {
                let name = page.with_extension("stream").to_string_lossy().replace(['/', '\\'], "+");
                has_failed |= recorded.is_none();
                let remark = recorded.as_ref().map_or("unfinished", |(_, remark)| remark);
                terminal::print(&format!("{}\t{remark}\n", page.display()));
                recorded.map_or(Ok(()), |(bytes, _)| save::write(&out.join(name), bytes))
            })?
        }
        Action::Replay { streams, most } => {
            let mut all = Vec::new();
            for path in &streams {
                let bytes = fs::read(path).map_err(|cause| save::cannot_read(path, cause))?;
                let (calls, mut misses) = oracle::replay(&root, &bytes)?;
                misses.sort_by_key(|miss| miss.kind);
                has_failed |= misses.iter().any(|miss| miss.kind != MissKind::Pixels);
                if common.json {
                    all.push(serde_json::json!({ "stream": path, "calls": calls, "misses": misses }));
                } else {
                    terminal::print(&render(path, calls, &misses, most));
                }
            }
            if common.json {
                terminal::print_json(&serde_json::json!({ "streams": all }));
            }
        }
    }
    Ok(Status::at_fault_if(has_failed))
}

fn render(path: &Path, calls: usize, misses: &[Miss], most: usize) -> String {
    let kinds = || misses.chunk_by(|a, b| a.kind == b.kind);
    let counts: String = kinds().map(|kind| format!(", {:?} {}", kind[0].kind, kind.len())).collect();
    let lines =
        kinds().flat_map(|kind| kind.iter().take(most)).map(|Miss { kind, call, stack, browser, ours }| {
            format!("  {kind:?}: {call}: browser {browser}, ours {ours}\n      at {}\n", stack.join(" < "))
        });
    format!("{}: {calls} calls{counts}\n{}", path.display(), lines.collect::<String>())
}
