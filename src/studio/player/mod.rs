//! Keeps a subject's picture and findings up to date, asking the drawing process only for the latest.

mod answers;
mod controls;
mod pace;

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant, SystemTime};

use super::clock::Clock;
use super::drawing::{Client, Closeup, Focus, Load, Request, Trace, Transcript};
use super::platform::Waker;
use super::{Launch, News};
use crate::diagnostic::{Error, Lang, Text};
use crate::gl::Api;
use crate::language::Source;
use crate::picture::Picture;
use crate::runner::Report;
use crate::scene::{Frame, Shaders};
use crate::subject::Subject;
use crate::watch::Watch;
use pace::Pace;

/// New shaders wait this long for the old ones' frame, which may be endless, before its process is killed.
const OVERTAKE: Duration = Duration::from_millis(500);
/// A diagnosis waits for a lull, so that it never holds up the picture while someone types or drags.
const LULL: Duration = Duration::from_millis(120);

/// What there is to show.
#[derive(Default)]
pub struct Shown {
    pub picture: Option<Picture>,
    /// How many pixels differ between two pictures side by side, and by how much at most.
    pub difference: Option<(usize, u8)>,
    /// The latest shaders do not build or finish, so any picture is of older ones.
    pub is_stale: bool,
    takes_keys: bool,
    /// For each subject, the API that it runs under and its latest shaders.
    pub programs: Vec<(Api, Option<Shaders>)>,
    /// The files of a page or a recording.
    pub texts: Vec<Arc<Source>>,
    pub closeup: Option<Closeup>,
    /// The closeup's own picture, such as the canvas just after a call.
    closeup_picture: Option<Picture>,
    pub trace: Trace,
    /// The scene as JavaScript, once that has been asked for.
    pub transcript: Option<Result<Transcript, Error>>,
    pub report: Report,
    /// Why there is no report.
    pub fault: Option<Text>,
}

impl Shown {
    /// The picture to put on the screen.
    pub fn visible(&self) -> Option<&Picture> {
        self.closeup_picture.as_ref().or(self.picture.as_ref())
    }
}

/// What changed in [`Shown`] since it was last asked.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Changes {
    pub picture: bool,
    pub words: bool,
    pub files: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Reload {
    Edit,
    Afresh,
}

/// What is still to be asked for. Asking twice is the same as asking once.
#[derive(Default)]
struct Wanted {
    load: Option<Reload>,
    frame: bool,
    trace: bool,
    transcript: bool,
    closeup: bool,
    diagnosis: Option<Instant>,
}

pub struct Player {
    pub shown: Shown,
    subjects: Vec<Subject>,
    frame: Frame,
    clock: Clock,
    /// `--frame` and its rate. Each load runs up to it, until time moves.
    run_up: Option<(u32, f64)>,
    /// What is being looked at closely, and whether time ran before that stopped it.
    focus: Option<(Focus, bool)>,
    pace: Pace,
    wanted: Wanted,
    changes: Changes,
    client: Client,
    /// The load under way, if the request is one.
    loading: Option<Reload>,
    /// The frame under way was asked for by the clock alone.
    by_the_clock: bool,
    /// The drawing process has no scene.
    is_halted: bool,
    /// Until the first answer, a failure is the command's own, and closes the window.
    has_started: bool,
    /// The listener has yet to hear of the calls since the latest load.
    owes_calls: bool,
    watch: Watch,
    was_saved: Arc<AtomicBool>,
    timeout: Duration,
    waker: Waker,
    listener: Box<dyn FnMut(News)>,
}

/// What a window opens with: a player that is already drawing its first frame.
pub struct Opening {
    pub player: Player,
    pub is_sized: bool,
    pub lang: Lang,
}

impl Opening {
    pub fn start(launch: Launch, waker: Waker) -> Result<Self, Error> {
        let (is_sized, lang) = (launch.is_sized, launch.lang);
        let mut player = Player::start(launch, waker)?;
        player.ask(Instant::now());
        Ok(Self { player, is_sized, lang })
    }
}

impl Player {
    fn start(launch: Launch, waker: Waker) -> Result<Self, Error> {
        let Launch { subject, mut frame, run_up, is_paused, timeout, listener, .. } = launch;
        // One request then covers the browser, which has its own limit, and all the frames up to `--time`.
        let timeout = if subject.is_page() { timeout * 6 } else { timeout };
        let client = Client::start(timeout, waker.clone())?;
        let was_saved = Arc::new(AtomicBool::new(false));
        let (flag, on_save) = (was_saved.clone(), waker.clone());
        let watch = Watch::new(move || {
            flag.store(true, Ordering::Relaxed);
            on_save.wake();
        });
        if let Some((frames, fps)) = run_up {
            frame = frame.later(frames, fps);
        }
        if !is_paused {
            frame.started = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs_f64();
            frame.zone = jiff::tz::TimeZone::system().to_offset(jiff::Timestamp::now()).seconds();
        }
        Ok(Self {
            shown: Shown::default(),
            subjects: vec![subject],
            clock: Clock::new(frame.time, !is_paused),
            frame,
            run_up,
            focus: None,
            pace: Pace::new(Instant::now()),
            wanted: Wanted { load: Some(Reload::Afresh), ..Wanted::default() },
            changes: Changes::default(),
            client,
            loading: None,
            by_the_clock: false,
            is_halted: true,
            has_started: false,
            owes_calls: false,
            watch,
            was_saved,
            timeout,
            waker,
            listener,
        })
    }

    fn reload(&mut self, reload: Reload) {
        self.wanted.load = self.wanted.load.max(Some(reload));
    }

    /// For a change that may alter the findings as well as the picture.
    fn redraw(&mut self) {
        if self.is_halted {
            self.reload(Reload::Edit);
        }
        self.wanted.frame = true;
        self.wanted.diagnosis = Some(Instant::now() + LULL);
    }

    /// Takes in any answer and asks what is next. Returns what changed, and when to call again unwoken.
    pub fn update(&mut self) -> Result<(Changes, Option<Instant>), Error> {
        if self.was_saved.swap(false, Ordering::Relaxed) {
            self.changes.files = true;
            self.reload(Reload::Edit);
        }
        if let Some(answer) = self.client.answer() {
            self.take(answer)?;
        }
        let now = Instant::now();
        let overtake =
            self.client.busy_since().filter(|_| self.wanted.load.is_some()).map(|since| since + OVERTAKE);
        if overtake.is_some_and(|due| due <= now) {
            self.restart_client()?;
        }
        let due = if self.client.busy_since().is_some() { overtake } else { self.ask(now) };
        Ok((std::mem::take(&mut self.changes), due))
    }

    /// When an edit was sent to be drawn, if its picture has yet to come.
    pub fn editing_since(&self) -> Option<Instant> {
        self.client.busy_since().filter(|_| self.loading == Some(Reload::Edit))
    }

    fn restart_client(&mut self) -> Result<(), Error> {
        self.client = Client::start(self.timeout, self.waker.clone())?;
        self.is_halted = true;
        if let Some(unfinished) = self.loading.take().filter(|_| self.wanted.load.is_some()) {
            self.reload(unfinished);
        }
        Ok(())
    }

    /// Makes the most pressing request, or else says when one will be due.
    fn ask(&mut self, now: Instant) -> Option<Instant> {
        let frame_due = if self.wanted.frame {
            Some(self.pace.next_beat())
        } else {
            self.pace.next_frame().filter(|_| self.clock.is_running())
        };
        let request = if self.wanted.load.is_some() {
            self.next_frame(now)
        } else if self.is_halted {
            return None;
        } else if std::mem::take(&mut self.wanted.trace) {
            Request::Trace
        } else if std::mem::take(&mut self.wanted.transcript) && self.shown.transcript.is_none() {
            Request::Transcribe(self.frame.clone())
        } else if self.wanted.diagnosis.take_if(|due| *due <= now).is_some() {
            // What calls for a diagnosis may have changed the calls too.
            self.wanted.trace = !self.clock.is_running();
            Request::Diagnose
        } else if frame_due.is_some_and(|due| due <= now) {
            self.next_frame(now)
        } else if let Some(focus) =
            self.focus().cloned().filter(|_| self.wanted.closeup && !self.wanted.frame)
        {
            self.wanted.closeup = false;
            Request::Look(focus)
        } else {
            return frame_due.into_iter().chain(self.wanted.diagnosis).min();
        };
        self.client.ask(request);
        None
    }

    fn next_frame(&mut self, now: Instant) -> Request {
        self.loading = self.wanted.load.take();
        self.by_the_clock = !std::mem::take(&mut self.wanted.frame) && self.loading.is_none();
        self.pace.asked(now);
        if self.loading == Some(Reload::Afresh) {
            // The first frame names the files too, but it may never end.
            self.watch.set_files(self.subjects.iter().flat_map(files_of));
        }
        let load = self.loading.map(|reload| {
            self.pace.restart();
            self.frame.index = self.run_up.map_or(0, |(frames, _)| frames);
            Load {
                run_up: self.run_up,
                subjects: self.subjects.clone(),
                is_edit: reload == Reload::Edit,
                checks_skips: !self.has_started,
            }
        });
        if self.clock.is_running() {
            let time = self.clock.now();
            if self.frame.index > 0 {
                self.frame.delta = time - self.frame.time;
            }
            self.frame.time = time;
        }
        let frame = self.frame.clone();
        self.wanted.frame |= self.frame.age_click();
        self.frame.index += u32::from(self.clock.is_running());
        Request::Draw { load, frame }
    }
}

/// Its shaders and images, and the includes of those that can be read.
fn files_of(subject: &Subject) -> impl Iterator<Item = PathBuf> {
    let readable = subject.editable().unwrap_or_default().into_iter().filter_map(|file| file.on_disk);
    subject.named_files().into_iter().chain(readable)
}
