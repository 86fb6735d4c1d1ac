//! A user's own page: a real browser runs it, a script records its calls, and `Gl` replays them.

mod browser;
mod html;
mod likeness;
pub mod live;
pub mod oracle;
mod plan;
mod player;
mod recorder;
mod replay;
mod root;
mod server;
mod sources;
mod stream;
mod tape;
mod troubles;
mod wire;

use std::path::Path;

pub use browser::keep as keep_browser;
pub use html::RECORDER;
pub use plan::plan;
pub use recorder::Mode;
pub use root::{Refusal, Root};
pub use server::{Listener, Options, Server};
pub use sources::{TextFile, is_name, place_shader, relocate};
pub use tape::Request;
pub use wire::words;

/// Of the files that pages ask for, so many are watched for saves.
pub const MOST_WATCHED: usize = 4096;

pub fn is_page(path: &Path) -> bool {
    crate::save::has_extension(path, &["html", "htm"])
}
