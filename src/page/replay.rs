//! A page's canvases, each replayed on a `Gl`, and all that there is to say about them.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::likeness::are_alike;
use super::player::Player;
use super::sources::{Shared, is_unplaced};
use super::stream::{Event, Stream};
use super::wire::{Placing, Record, Shot};
use crate::diagnostic::wording::page::{CALLS_UNSUPPORTED, EXCEPTION, REPLAY_DIFFERS, STILL_LOADING};
use crate::diagnostic::{Diagnostic, Error, Severity, Text, fill};
use crate::doctor;
use crate::gl::Gl;
use crate::picture::Picture;

/// As many as a browser keeps. The oldest goes first.
const MOST_CANVASES: usize = 16;

pub struct Replay {
    stream: Stream,
    canvases: BTreeMap<u32, Replayed>,
    /// The context that is replayed on the caller's `Gl`, which each method then takes as `lent`.
    lent_to: Option<u32>,
    /// The calls are not as the browser had them, so neither is the picture.
    pub is_altered: bool,
    shot: Shot,
}

struct Replayed {
    /// `None` for the lent one.
    gl: Option<Gl>,
    player: Player,
    /// The browser's picture at the last shot, when ours is unlike it.
    unlike: Option<Arc<Picture>>,
}

impl Shot {
    /// The canvas that stands for the page: the first in the document, or else the first that was drawn on.
    pub fn main_canvas(&self, has_painted: impl Fn(u32) -> bool) -> Option<&Placing> {
        self.canvases
            .iter()
            .min_by_key(|canvas| (canvas.order.unwrap_or(u32::MAX), !has_painted(canvas.context)))
    }
}

impl Replayed {
    fn gl<'a>(&'a self, lent: Option<&'a Gl>) -> &'a Gl {
        self.gl.as_ref().or(lent).expect("a `Gl` is lent at every call or at none")
    }
}

impl Replay {
    pub fn new(sources: Shared, lent_to: Option<u32>) -> Self {
        let (canvases, shot) = Default::default();
        Self { stream: Stream::new(sources), canvases, lent_to, is_altered: false, shot }
    }

    /// Gives the shot, when the record is one.
    pub fn take(&mut self, record: Record, lent: Option<&Gl>) -> Result<Option<&Shot>, Error> {
        match self.stream.take(record)? {
            Some(event) => self.act(event, lent),
            None => Ok(None),
        }
    }

    /// Plays a frame that never ended.
    pub fn finish(&mut self, lent: Option<&Gl>) {
        for event in self.stream.drain() {
            let _ = self.act(event, lent);
        }
    }

    fn act(&mut self, event: Event, lent: Option<&Gl>) -> Result<Option<&Shot>, Error> {
        match event {
            Event::Opened(context) => {
                let is_own = self.lent_to != Some(context.context);
                let gl = is_own.then(|| Gl::for_script(context.canvas(), &context.limits)).transpose()?;
                let player = Player::new(self.stream.sources.clone());
                self.canvases.insert(context.context, Replayed { gl, player, unlike: None });
                let oldest = self.canvases.keys().copied().find(|context| Some(*context) != self.lent_to);
                if let Some(oldest) = oldest.filter(|_| self.canvases.len() > MOST_CANVASES) {
                    self.canvases.remove(&oldest);
                }
            }
            Event::Steps(context, steps) => {
                if let Some(Replayed { gl, player, .. }) = self.canvases.get_mut(&context)
                    && let Some(gl) = gl.as_ref().or(lent)
                {
                    steps.iter().for_each(|step| drop(player.play(gl, step)));
                }
            }
            Event::Forget(handles) => {
                self.canvases.values_mut().for_each(|canvas| canvas.player.forget(&handles))
            }
            Event::Shot(shot, mut pictures) => {
                for (context, canvas) in &mut self.canvases {
                    let is_altered = self.is_altered && canvas.gl.is_none();
                    let browser = pictures.remove(context).filter(|_| !is_altered);
                    canvas.unlike = browser.filter(|browser| !are_alike(browser, &canvas.gl(lent).picture()));
                }
                self.shot = shot;
                return Ok(Some(&self.shot));
            }
            Event::End => {}
        }
        Ok(None)
    }

    fn main(&self) -> Option<(u32, &Replayed)> {
        let has_painted =
            |context| self.canvases.get(&context).is_some_and(|canvas| canvas.player.has_painted);
        let context = self.lent_to.or_else(|| Some(self.shot.main_canvas(has_painted)?.context))?;
        Some((context, self.canvases.get(&context)?))
    }

    pub fn has_context(&self) -> bool {
        !self.canvases.is_empty()
    }

    /// How many different methods have been refused, on all our own canvases.
    pub fn refusals(&self) -> usize {
        let count = |gl: &Gl| {
            let recording = gl.recording();
            let refused = recording.calls.iter().filter(|call| call.fault().is_some());
            refused.map(|call| call.name()).collect::<BTreeSet<_>>().len()
        };
        self.canvases.values().filter_map(|canvas| canvas.gl.as_ref()).map(count).sum()
    }

    /// The main canvas's, unless it is the lent one.
    pub fn own_gl(&self) -> Option<&Gl> {
        self.main()?.1.gl.as_ref()
    }

    /// The browser's picture of the main canvas, when ours is unlike it.
    pub fn browser_picture(&self) -> Option<&Picture> {
        self.main()?.1.unlike.as_deref()
    }

    /// The colour behind the main canvas.
    pub fn backdrop(&self) -> [u8; 3] {
        let main =
            self.main().and_then(|(main, _)| self.shot.canvases.iter().find(|canvas| canvas.context == main));
        main.map_or([255; 3], |canvas| canvas.backdrop)
    }

    /// The findings for the whole page, most likely cause first.
    pub fn diagnose(&self, lent: Option<&Gl>) -> Vec<Diagnostic> {
        let main = self.main();
        let is_in_page = |context| {
            self.shot.canvases.iter().any(|canvas| canvas.context == context && canvas.order.is_some())
        };
        // A library opens a context or two only to ask what the browser can do.
        let others = self.canvases.iter().filter(|&(&context, canvas)| {
            main.is_none_or(|(main, _)| main != context) && (canvas.player.has_painted || is_in_page(context))
        });
        let mut found = Vec::new();
        for (context, canvas) in main.into_iter().chain(others.map(|(context, canvas)| (*context, canvas))) {
            let more: Vec<_> = self
                .diagnose_canvas(context, canvas, canvas.gl(lent))
                .into_iter()
                .filter(|new| !found.contains(new))
                .collect();
            found.extend(more);
        }
        found.extend((self.shot.loading > 0 && self.lent_to.is_some()).then(|| fill!(STILL_LOADING)));
        let mut all =
            self.stream.troubles.around(found, self.has_context(), &mut self.stream.sources.lock().unwrap());
        // Where WebGL itself threw, we know more than the browser's message says.
        for exception in
            all.iter_mut().filter(|finding| finding.code == EXCEPTION.code && finding.place.is_some())
        {
            let mut thrown = self.canvases.values().flat_map(|canvas| &canvas.player.thrown);
            if let Some(why) = thrown.find(|why| why.place == exception.place) {
                exception.evidence.push(why.message.clone());
                (exception.help, exception.call) = (why.help.clone(), why.call.clone());
            }
        }
        all
    }

    fn diagnose_canvas(
        &self,
        context: u32,
        Replayed { player, unlike, .. }: &Replayed,
        gl: &Gl,
    ) -> Vec<Diagnostic> {
        let placing = self.shot.canvases.iter().find(|canvas| canvas.context == context);
        let shown_size =
            placing.and_then(|canvas| canvas.css_size).filter(|size| size.iter().all(|side| *side >= 1.0));
        let file = self.stream.sources.lock().unwrap().page_file();
        let page = doctor::Page {
            is_reproduced: unlike.is_none(),
            is_animating: self.shot.is_animating,
            shown_size: shown_size.map(|[width, height]| (width as u32, height as u32)),
            backdrop: placing.map_or([255; 3], |canvas| canvas.backdrop),
            element: file.and_then(|file| Some(file.span(file.text.find("<canvas")?, "<canvas".len()))),
        };
        let ours = (unlike.is_none() && gl.recording().builds()).then(|| gl.picture());
        let mut found = doctor::diagnose_page(&gl.recording(), unlike.as_deref().or(ours.as_ref()), &page);
        let given =
            |line: &str| player.shaders().find(|shader| shader.source.text().lines().any(|own| own == line));
        // She cannot mend what a library wrote.
        found.retain(|finding| {
            let line = finding.place.as_ref().filter(|_| is_unplaced(finding)).map(|place| &place.line_text);
            finding.severity == Severity::Error
                || !line.and_then(|line| given(line)).is_some_and(|shader| shader.is_from_library)
        });
        let sources = self.stream.sources.lock().unwrap();
        for finding in &mut found {
            sources.relocate(finding, |line| Some(given(line)?.place.clone()));
            // Its call was in a frame too busy for every stack to be taken.
            finding.place.take_if(|place| place.file.is_empty());
            finding.related.retain(|(place, _)| !place.file.is_empty());
        }
        found.extend(unlike.as_ref().map(|_| fill!(REPLAY_DIFFERS)));
        if let Some((_, place)) = player.unsupported.first().filter(|_| unlike.is_some()) {
            let names = Text::list(player.unsupported.iter().map(|(name, _)| format!("`{name}`")));
            found.push(fill!(CALLS_UNSUPPORTED, names = names).at(place.clone()));
        }
        found
    }
}
