//! What a running script has done so far, and the few functions through which its world reaches ours.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::sync::Arc;
use std::time::Instant;

use rquickjs::{ArrayBuffer, Ctx, Exception, Function, IntoJs, Object, Result, Value};
use url::Url;

use super::calls::{self, Drawing};
use super::files::Found;
use super::findings::Findings;
use super::{File, Program};
use crate::diagnostic::wording::script::{FILE_UNUSABLE, NEEDS_PAGE, TOO_SLOW};
use crate::diagnostic::{Diagnostic, Error, Place, Text, fill};
use crate::gl::{ObjectKind, Site};
use crate::page::words;
use crate::picture::Picture;
use crate::runner::{Bundle, Stage};

/// A script is stopped after this share of the timeout, so that we can name its line before the command ends.
const SHARE_OF_TIMEOUT: f32 = 0.8;

pub struct Host {
    pub program: Arc<Program>,
    pub stage: Stage,
    pub drawing: RefCell<Drawing>,
    pub findings: RefCell<Findings>,
    pub bundle: RefCell<Bundle>,
    /// Why there can be no GL.
    pub failure: RefCell<Option<Error>>,
    deadline: Cell<Instant>,
    has_stopped: Cell<bool>,
}

impl Host {
    pub fn new(program: Arc<Program>, stage: Stage) -> Self {
        let findings = RefCell::new(Findings::new(&program.main));
        let (drawing, bundle, failure, has_stopped) = Default::default();
        Self {
            program,
            stage,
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

    fn fetch(&self, ctx: &Ctx, asked: &str) -> Option<Found> {
        let found = self.read(ctx, &self.program.address(), asked)?;
        if !asked.starts_with("data:") && self.stage.keeps_files {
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

/// The `host` of `world/host.d.ts`.
pub fn functions<'js>(ctx: &Ctx<'js>, host: &Rc<Host>) -> Result<Object<'js>> {
    let object = Object::new(ctx.clone())?;
    macro_rules! define {
        ($($name:literal: |$host:ident, $ctx:ident $(, $argument:ident: $ty:ty)*| $body:expr;)*) => {$({
            let $host = host.clone();
            object.set($name, Function::new(ctx.clone(), move |$ctx: Ctx<'js> $(, $argument: $ty)*| $body)?)?;
        })*};
    }
    define! {
        "open": |host, ctx, kind: String, options: Object<'js>, width: u32, height: u32| {
            calls::open(&host, &ctx, &kind, &options, (width, height))
        };
        "resize": |host, ctx, width: u32, height: u32| calls::resize(&host, &ctx, width, height);
        "member": |host, ctx, name: String| calls::member(&host, &ctx, &name);
        "lacks": |host, _ctx, name: String| host.findings.borrow_mut().note_lacking(&name);
        "startFrame": |host, _ctx| host.drawing.borrow_mut().start_frame();
        "say": |host, _ctx, line: String| host.findings.borrow_mut().say(&line);
        "needsPage": |host, ctx, what: String| {
            let finding = fill!(NEEDS_PAGE, what = words(&what)).at(host.place(&ctx));
            host.findings.borrow_mut().cause(finding);
        };
        "bytes": |host, ctx, asked: String| {
            host.fetch(&ctx, &asked).map(|found| ArrayBuffer::new_copy(ctx.clone(), &found.bytes)).transpose()
        };
        "text": |host, ctx, asked: String| {
            let found = host.fetch(&ctx, &asked)?;
            host.findings.borrow_mut().add_text(&found.name, &found.text());
            Some(found.text())
        };
        "image": |host, ctx, asked: String| image(&host, &ctx, &asked);
    }
    object.set("classes", ObjectKind::ALL.map(ObjectKind::class).to_vec())?;
    object.set("extensionMethods", Function::new(ctx.clone(), calls::extension_methods)?)?;
    Ok(object)
}

/// Its pixels are kept by the script, so they count towards its memory.
fn image<'js>(host: &Host, ctx: &Ctx<'js>, asked: &str) -> Result<Value<'js>> {
    let unusable =
        |cause: Text| host.blame(ctx, fill!(FILE_UNUSABLE, name = words(asked), cause = cause), asked);
    let picture =
        host.fetch(ctx, asked).and_then(|found| Picture::decode(&found.bytes).map_err(unusable).ok());
    let Some(picture) = picture else { return Ok(Value::new_undefined(ctx.clone())) };
    let from_top: Vec<u8> = picture.rows_from_top().flat_map(|row| row.as_flattened()).copied().collect();
    let image = Object::new(ctx.clone())?;
    image.set("width", picture.width())?;
    image.set("height", picture.height())?;
    image.set("pixels", ArrayBuffer::new_copy(ctx.clone(), from_top)?)?;
    image.into_js(ctx)
}
