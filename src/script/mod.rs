//! WebGL JavaScript, run on `Gl` by an embedded engine, with no browser.

mod bindings;
mod budget;
mod calls;
mod drawing;
mod engine;
mod files;
mod findings;
mod host;
mod running;
mod values;

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

pub use engine::CLOCK;
pub use files::{File, Folder};

use crate::diagnostic::Error;
use crate::gl::{Api, Gl};
use crate::language::Source;
use crate::runner::{Bundle, Plan, ScriptOptions, Scripted};
use crate::scene::Frame;
use running::Running;

/// A script, and all that it may reach.
#[derive(Clone)]
pub struct Program {
    pub main: Arc<Source>,
    /// Without one, it reads nothing from the disk.
    pub folder: Option<Folder>,
    /// Files that it finds beside itself under these names, whatever the folder holds.
    pub provided: Vec<(String, File)>,
    /// The only version on offer. With `None`, `getContext` gives the one that is asked for.
    pub api: Option<Api>,
    /// For its set-up, and for each frame.
    pub timeout: Duration,
}

impl Program {
    pub const USUAL_TIMEOUT: Duration = Duration::from_secs(10);

    /// It can read no file at all.
    pub fn new(main: Source) -> Self {
        Self {
            main: main.into(),
            folder: None,
            provided: Vec::new(),
            api: None,
            timeout: Self::USUAL_TIMEOUT,
        }
    }

    pub fn plan(self) -> Plan {
        let (api, files) = (self.api.unwrap_or(Api::WebGl1), self.mentioned_files());
        Plan { files, ..Plan::scripted(self.scripted(), api) }
    }

    pub fn scripted(self) -> Scripted {
        let program = Arc::new(self);
        Arc::new(move |frame, options| {
            Ok(Box::new(Running::start(program.clone(), frame, options.into(), false)?))
        })
    }
}

/// Runs a script up to this frame, and gathers the files that it has asked for by then.
pub fn bundle(scripted: &Scripted, frame: &Frame) -> Result<Bundle, Error> {
    let open = Box::new(|canvas| Gl::for_script(canvas, &[]));
    let mut script = scripted(frame, ScriptOptions { open, drops_frames: true, keeps_files: true })?;
    script.reach(frame, &|| {});
    Ok(script.bundle())
}

pub fn is_script(path: &Path) -> bool {
    crate::save::has_extension(path, &["js", "mjs"])
}
