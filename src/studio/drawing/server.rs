//! The child process: it keeps a scene running and answers for it.

use std::borrow::Cow;
use std::rc::Rc;

use super::closeup::NOTHING_DRAWN;
use super::{Drawn, Load, Loaded, Reply, Request, Trace, Transcript, members};
use crate::course::comments;
use crate::diagnostic::{Error, Text};
use crate::doctor::Save;
use crate::gl::{Api, Canvas, Gl, Setting};
use crate::javascript::Standalone;
use crate::language::highlight::Syntax;
use crate::picture::{Alpha, Picture};
use crate::runner::{Plan, Report, Session, uniform_values};
use crate::scene::Frame;
use crate::subject::{Subject, Target};
use crate::worker;

/// `glessons worker window`.
pub fn serve() {
    // Loads the driver while the window is still opening.
    drop(Gl::headless(Canvas::new(Api::WebGl1, 1, 1)));
    let mut server = Server::default();
    worker::serve(|request| server.answer(request).unwrap_or_else(|error| (Reply::Failed(error), NO_PIXELS)));
}

/// A picture that is sent without being copied or given up.
struct Pixels(Option<Rc<Picture>>);

const NO_PIXELS: Pixels = Pixels(None);

impl AsRef<[u8]> for Pixels {
    fn as_ref(&self) -> &[u8] {
        self.0.as_deref().map_or(&[], Picture::rgba)
    }
}

/// One subject, set up at one size.
struct SizedSession {
    plan: Plan,
    session: Session,
    size: (i32, i32),
    /// The values that a page was played with, once it has been.
    played_with: Option<Vec<Setting>>,
}

impl SizedSession {
    fn start(plan: Plan, frame: &Frame) -> Result<Self, Error> {
        let plan = Plan { drops_frames: true, ..plan };
        Ok(Self {
            session: Session::start(&plan, frame)?,
            plan,
            size: (frame.width, frame.height),
            played_with: None,
        })
    }

    fn draw(&mut self, frame: &Frame) -> Result<Option<Picture>, Error> {
        if self.plan.program.played().is_some() {
            return self.play(frame);
        }
        if self.plan.program.is_script() {
            self.session.draw(frame);
            return Ok(self.presented());
        }
        if self.size != (frame.width, frame.height) {
            *self = Self::start(self.plan.clone(), frame)?;
        }
        self.session.draw(frame);
        Ok(self.session.picture())
    }

    /// A page has one frame, which only new values for its uniforms change.
    fn play(&mut self, frame: &Frame) -> Result<Option<Picture>, Error> {
        if self.played_with.as_ref().is_some_and(|old| *old != frame.settings) {
            *self = Self::start(self.plan.clone(), frame)?;
        }
        if self.played_with.replace(frame.settings.clone()).is_none() {
            self.session.draw(frame);
        }
        Ok(self.presented())
    }

    fn presented(&self) -> Option<Picture> {
        self.session.picture().map(|picture| match self.session.present(&picture, Alpha::Opaque) {
            Cow::Owned(presented) => presented,
            Cow::Borrowed(_) => picture,
        })
    }
}

#[derive(Default)]
struct Server {
    /// The first of the latest load.
    subject: Option<Subject>,
    drawing: Vec<SizedSession>,
    /// The latest load, when it is an edit that does not build.
    rejected: Vec<SizedSession>,
    last_sent: Option<Rc<Picture>>,
    /// What the latest edit replaced. Drawing it again, or even ending it, can wait until the new pixels are out.
    replaced: Vec<SizedSession>,
    /// The edit's first frame, and what it drew.
    edited: Option<(Frame, Save)>,
    change: Option<Text>,
}

impl Server {
    fn answer(&mut self, request: Request) -> Result<(Reply, Pixels), Error> {
        Ok(match request {
            Request::Draw { load, frame } => self.draw(load, &frame)?,
            Request::Trace => (Reply::Traced(self.trace()), NO_PIXELS),
            Request::Diagnose => (Reply::Diagnosed(self.diagnose()), NO_PIXELS),
            Request::Transcribe(frame) => (Reply::Transcribed(self.transcribe(&frame)), NO_PIXELS),
            Request::Look(focus) => {
                let (closeup, picture) = focus.look(self.drawing.first().map(|sized| &sized.session));
                (Reply::Looked(closeup), Pixels(picture.map(Rc::new)))
            }
        })
    }

    fn load(&mut self, load: &Load, frame: &Frame) -> Result<Loaded, Error> {
        (self.rejected, self.replaced) = (Vec::new(), Vec::new());
        self.subject = load.subjects.first().cloned();
        // While its plan is held, a page need not be run in the browser again.
        let _held = self.drawing.first().map(|sized| sized.plan.clone());
        if !load.is_edit {
            (self.drawing, self.last_sent) = (Vec::new(), None);
        }
        let all = load.subjects.iter().map(|subject| SizedSession::start(subject.plan()?, frame));
        let mut all = all.collect::<Result<Vec<_>, _>>()?;
        if let Some((frames @ 1.., fps)) = load.run_up {
            let first =
                Frame { index: 0, time: frame.time - (f64::from(frames) / fps) as f32, ..frame.clone() };
            all.iter_mut().for_each(|sized| sized.session.run_up(&first, frames - 1, fps, &|| {}));
        }
        let builds = |all: &[SizedSession]| all.iter().all(|sized| sized.session.is_running());
        let files = all
            .iter()
            .flat_map(|sized| [sized.plan.files.clone(), sized.session.files_read()].concat())
            .collect();
        let programs =
            all.iter().map(|sized| (sized.session.gl().api(), sized.plan.shaders.clone())).collect();
        let played = all.first().and_then(|sized| sized.plan.program.played());
        let texts = played.map(|played| played.texts.clone()).unwrap_or_default();
        let loaded = Loaded {
            builds: builds(&all),
            takes_keys: all.iter().any(|sized| sized.plan.takes_keys),
            files,
            programs,
            texts,
        };
        if loaded.builds || played.is_some() || self.drawing.is_empty() || !builds(&self.drawing) {
            self.replaced = std::mem::replace(&mut self.drawing, all);
        } else {
            self.rejected = all;
        }
        Ok(loaded)
    }

    fn draw(&mut self, load: Option<Load>, frame: &Frame) -> Result<(Reply, Pixels), Error> {
        let loaded = load.as_ref().map(|load| self.load(load, frame)).transpose()?;
        let pictures = self.drawing.iter_mut().map(|sized| sized.draw(frame));
        let mut pictures = pictures.collect::<Result<Vec<_>, _>>()?;
        if load.is_some() {
            let edited = self.drawing.first().filter(|_| self.replaced.len() == 1);
            (self.edited, self.change) =
                (edited.map(|sized| (frame.clone(), Save::of(sized.session.gl()))), None);
        }
        if load.is_some_and(|load| load.checks_skips) {
            self.drawing.iter().try_for_each(|sized| sized.session.check_skips())?;
        }
        let (picture, difference) = match &pictures[..] {
            [left, right] if left.is_some() || right.is_some() => {
                let blank = std::cell::LazyCell::new(|| {
                    Picture::from_fn(frame.width as u32, frame.height as u32, |_, _| [0; 4])
                });
                let sides = [left, right].map(|side| side.as_ref().unwrap_or_else(|| &blank));
                (
                    Some(Picture::side_by_side(&sides)),
                    left.as_ref().zip(right.as_ref()).map(|(left, right)| left.difference(right)),
                )
            }
            _ => (pictures.pop().flatten(), None),
        };
        let is_new = picture.as_ref() != self.last_sent.as_deref();
        let calls_repeat = |SizedSession { plan, session, .. }: &SizedSession| {
            let recording = session.gl().recording();
            // A script that draws once never has a second frame.
            let is_done = plan.program.is_script() && recording.frame_starts.len() < 2;
            (is_done || recording.last_frame_repeats()) && !session.is_waiting()
        };
        let drawn = Drawn {
            size: picture.as_ref().map(|picture| (picture.width(), picture.height())),
            repeats: !is_new && self.drawing.iter().all(calls_repeat),
            difference: difference.map(|difference| (difference.differing_pixels, difference.max_difference)),
            loaded,
        };
        self.last_sent = picture.map(Rc::new);
        Ok((Reply::Drawn(drawn), Pixels(self.last_sent.clone().filter(|_| is_new))))
    }

    fn trace(&self) -> Trace {
        let uniforms = self.drawing.first().map(|SizedSession { plan, session, .. }| {
            let state = session.gl().state();
            [uniform_values(&state), members::values(plan, &state)].concat()
        });
        Trace {
            calls: self.drawing.iter().map(|sized| sized.session.gl().trace()).collect(),
            uniforms: uniforms.unwrap_or_default(),
        }
    }

    fn transcribe(&self, frame: &Frame) -> Result<Transcript, Error> {
        let subject = self.subject.as_ref().ok_or(NOTHING_DRAWN)?;
        if let Target::Step { id, .. } = subject.target
            && subject.own_model().is_none()
        {
            let Standalone { code, origins, .. } =
                id.standalone(id.choose_api(subject.api)?, subject.lang)?;
            return Ok(Transcript { file: subject.step_script().map(|(name, _)| name), code, origins });
        }
        let script = self.drawing.first().ok_or(NOTHING_DRAWN)?.plan.script(frame)?;
        let code = comments::translate(&script.code(), Syntax::JavaScript, subject.lang).into();
        Ok(Transcript {
            file: None,
            code,
            origins: script.lines.iter().map(|line| line.origin.clone()).collect(),
        })
    }

    fn diagnose(&mut self) -> Report {
        let latest = if self.rejected.is_empty() { &self.drawing } else { &self.rejected };
        let reports =
            latest.iter().map(|SizedSession { session, .. }| session.report(session.picture().as_ref()));
        let merge = |mut all: Report, mut other: Report| {
            other.diagnostics.retain(|diagnostic| !all.diagnostics.contains(diagnostic));
            all.diagnostics.append(&mut other.diagnostics);
            all.info_logs.append(&mut other.info_logs);
            all
        };
        let mut report = reports.reduce(merge).unwrap_or_default();
        let mut replaced = std::mem::take(&mut self.replaced);
        if let (Some((frame, after)), [before]) = (self.edited.take(), &mut replaced[..])
            && let Ok(Some(_)) = before.draw(&frame)
        {
            self.change = after.change_since(&Save::of(before.session.gl()));
        }
        report.remarks.extend(self.change.clone());
        report
    }
}
