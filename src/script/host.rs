//! What a running script has done so far, and the few functions through which its world reaches ours.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::sync::Arc;
use std::time::Instant;

use rquickjs::{Ctx, Exception};
use url::Url;

use super::drawing::Drawing;
use super::files::Found;
use super::findings::Findings;
use super::{File, Program};
use crate::diagnostic::wording::script::TOO_SLOW;
use crate::diagnostic::{Diagnostic, Error, Place, fill};
use crate::gl::Site;
use crate::runner::{Bundle, ScriptOptions};

/// A script is stopped after this share of the timeout, so that we can name its line before the command ends.
const SHARE_OF_TIMEOUT: f32 = 0.8;

pub struct Host {
    pub program: Arc<Program>,
    pub options: Rc<ScriptOptions>,
    pub drawing: RefCell<Drawing>,
    pub findings: RefCell<Findings>,
    pub bundle: RefCell<Bundle>,
    /// Why there can be no GL.
    pub failure: RefCell<Option<Error>>,
    deadline: Cell<Instant>,
    has_stopped: Cell<bool>,
}

impl Host {
    pub fn new(program: Arc<Program>, options: Rc<ScriptOptions>) -> Self {
        let findings = RefCell::new(Findings::new(&program.main));
        let (drawing, bundle, failure, has_stopped) = Default::default();
        Self {
            program,
            options,
            drawing,
            findings,
            bundle,
            failure,
            deadline: Cell::new(Instant::now()),
            has_stopped,
        }
    }

    pub fn restart_timeout(&self) {
        self.deadline.set(Instant::now() + self.program.timeout.mul_f32(SHARE_OF_TIMEOUT));
    }

    pub fn has_stopped(&self) -> bool {
        self.has_stopped.get()
    }

    pub fn must_stop(&self) -> bool {
        self.has_stopped() || Instant::now() > self.deadline.get()
    }

    /// Nothing more of the script runs. Only the first reason is given.
    pub fn stop(&self, reason: Diagnostic) {
        if !self.has_stopped.replace(true) {
            self.findings.borrow_mut().cause(reason);
        }
    }

    pub fn too_slow(&self) -> Diagnostic {
        fill!(TOO_SLOW, seconds = format!("{:.1}", self.program.timeout.as_secs_f32() * SHARE_OF_TIMEOUT))
    }

    /// Where the script is now. `word` is what its line is likely to hold.
    pub fn site(&self, ctx: &Ctx, word: &'static str) -> Site {
        let stack = Exception::from_message(ctx.clone(), "").ok().and_then(|error| error.stack());
        self.findings.borrow_mut().site(stack.unwrap_or_default(), word)
    }

    pub fn place(&self, ctx: &Ctx) -> Option<Place> {
        Some(self.site(ctx, "").place()).filter(|place| place.line > 0)
    }

    /// A file that cannot be had is a finding, whether or not the script minds.
    pub fn read(&self, ctx: &Ctx, base: &Url, asked: &str) -> Option<Found> {
        let found = self.program.read(base, asked).map_err(|why| self.blame(ctx, *why, asked)).ok()?;
        self.findings.borrow_mut().note_file(found.on_disk.as_deref());
        Some(found)
    }

    /// Notes a finding at the line that holds these words, or else at the one that is running.
    pub fn blame(&self, ctx: &Ctx, finding: Diagnostic, words: &str) {
        let mention = self.findings.borrow().mention(words);
        let place = mention.or_else(|| self.place(ctx));
        self.findings.borrow_mut().cause(finding.at(place));
    }

    pub fn fetch(&self, ctx: &Ctx, asked: &str) -> Option<Found> {
        let found = self.read(ctx, &self.program.address(), asked)?;
        if !asked.starts_with("data:") && self.options.keeps_files {
            self.bundle.borrow_mut().files.insert(asked.to_owned(), found.bytes.clone());
        }
        Some(found)
    }

    /// The source that the program was given with this very text.
    pub fn provided(&self, text: &str) -> Option<Arc<crate::language::Source>> {
        self.program.provided.iter().find_map(|(_, file)| match file {
            File::Text(source) if source.text() == text => Some(source.clone()),
            _ => None,
        })
    }
}
