//! Tells when any of a changing set of files has been saved.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant, SystemTime};
use std::{fs, thread};

use notify::event::{AccessKind, ModifyKind};
use notify::{Config, Event, EventKind, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher};

/// How long a file is left to its writer when the system does not say that it has been closed.
const SETTLE: Duration = Duration::from_millis(20);
/// How long a file may be missing or empty in the middle of a save.
const GRACE: Duration = Duration::from_millis(300);
/// Network and WSL drives send no events, nor do folders that do not exist yet, so we also look.
const POLL: Duration = Duration::from_millis(250);

/// Watches until it is dropped.
pub struct Watch(Sender<Message>);

enum Message {
    Files(Vec<PathBuf>),
    Event(Event),
    Stop,
}

impl Watch {
    /// Calls `on_save` from a thread of its own, as soon as a save is complete. A burst may give fewer calls
    /// than saves, but one always follows the last. The text may turn out to be unchanged.
    ///
    /// Make it before first reading the files, so that a save just after the reading is noticed.
    pub fn new(on_save: impl FnMut() + Send + 'static) -> Self {
        let (sender, messages) = mpsc::channel();
        let (events, last_call) = (sender.clone(), SystemTime::now());
        thread::spawn(move || {
            // Opens are left out, or reading a file would count as saving it.
            let config =
                Config::default().with_event_kinds(EventKindMask::CORE | EventKindMask::ACCESS_CLOSE);
            let forward = move |event: notify::Result<Event>| {
                drop(event.map(|event| events.send(Message::Event(event))))
            };
            let system = RecommendedWatcher::new(forward, config).ok();
            State::new(system, last_call).run(&messages, on_save);
        });
        Self(sender)
    }

    /// Replaces the set of files. They need not exist.
    pub fn set_files(&self, files: impl IntoIterator<Item = PathBuf>) {
        let _ = self.0.send(Message::Files(files.into_iter().collect()));
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        let _ = self.0.send(Message::Stop);
    }
}

/// A file's time and length.
type Stamp = Option<(SystemTime, u64)>;

fn stamp(path: &Path) -> Stamp {
    let found = fs::metadata(path).ok()?;
    Some((found.modified().ok()?, found.len()))
}

fn has_content(stamp: Stamp) -> bool {
    stamp.is_some_and(|(_, length)| length > 0)
}

struct State {
    system: Option<RecommendedWatcher>,
    /// Each file as it was at the last call.
    files: BTreeMap<PathBuf, Stamp>,
    /// The files as events name them: each link, and its target.
    real_paths: BTreeSet<PathBuf>,
    folders: BTreeSet<PathBuf>,
    last_call: SystemTime,
    /// When the save in progress was first seen, and when to take it as complete.
    saving: Option<(Instant, Instant)>,
}

impl State {
    fn new(system: Option<RecommendedWatcher>, last_call: SystemTime) -> Self {
        let (files, real_paths, folders) = Default::default();
        Self { system, files, real_paths, folders, last_call, saving: None }
    }

    fn run(mut self, messages: &Receiver<Message>, mut on_save: impl FnMut()) {
        let mut next_poll = Instant::now() + POLL;
        loop {
            let due = self.saving.map_or(next_poll, |(_, due)| due);
            match messages.recv_timeout(due.saturating_duration_since(Instant::now())) {
                Ok(Message::Files(files)) => self.set_files(files),
                Ok(Message::Event(event)) => self.take(&event),
                Ok(Message::Stop) | Err(RecvTimeoutError::Disconnected) => return,
                Err(RecvTimeoutError::Timeout) => match self.saving {
                    None => {
                        self.poll();
                        next_poll = Instant::now() + POLL;
                    }
                    Some((since, _)) if since.elapsed() < GRACE && self.lost_content() => self.expect(SETTLE),
                    Some(_) => {
                        (self.saving, self.last_call) = (None, SystemTime::now());
                        self.files.iter_mut().for_each(|(path, old)| *old = stamp(path));
                        on_save();
                    }
                },
            }
        }
    }

    fn expect(&mut self, wait: Duration) {
        let now = Instant::now();
        let since = self.saving.map_or(now, |(since, _)| since);
        self.saving = Some((since, (now + wait).min(since + GRACE)));
    }

    fn take(&mut self, event: &Event) {
        if event.need_rescan() || event.paths.iter().any(|path| self.real_paths.contains(path)) {
            let complete = matches!(
                event.kind,
                EventKind::Access(AccessKind::Close(_)) | EventKind::Modify(ModifyKind::Name(_))
            );
            self.expect(if complete { Duration::ZERO } else { SETTLE });
        }
    }

    fn lost_content(&self) -> bool {
        self.files.iter().any(|(path, old)| has_content(*old) && !has_content(stamp(path)))
    }

    fn poll(&mut self) {
        if self.files.iter().any(|(path, old)| stamp(path) != *old) {
            // No event came, so a folder may be new or have been replaced.
            self.folders.clear();
            self.watch_folders();
            self.expect(SETTLE);
        }
    }

    fn set_files(&mut self, files: Vec<PathBuf>) {
        let old = std::mem::take(&mut self.files);
        self.files =
            files.into_iter().map(|path| (path.clone(), old.get(&path).copied().flatten())).collect();
        self.watch_folders();
        // A new file may have been saved since its reader saw it. File times lag the clock a little.
        let mut missed = false;
        for (path, known) in self.files.iter_mut().filter(|(path, _)| !old.contains_key(*path)) {
            *known = stamp(path);
            missed |= known.is_some_and(|(time, _)| time + SETTLE >= self.last_call);
        }
        if missed {
            self.expect(SETTLE);
        }
    }

    /// A watch on the file itself would end when an editor saves by renaming another over it.
    fn watch_folders(&mut self) {
        let in_real_folder = |path: &Path| {
            let path = std::path::absolute(path).ok()?;
            Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?))
        };
        let paths = self.files.keys().flat_map(|path| [in_real_folder(path), path.canonicalize().ok()]);
        self.real_paths = paths.flatten().collect();
        let folders: BTreeSet<PathBuf> =
            self.real_paths.iter().filter_map(|path| Some(path.parent()?.into())).collect();
        if let Some(system) = &mut self.system {
            self.folders.difference(&folders).for_each(|folder| drop(system.unwatch(folder)));
            folders
                .difference(&self.folders)
                .for_each(|folder| drop(system.watch(folder, RecursiveMode::NonRecursive)));
        }
        self.folders = folders;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Sends what the file holds at each call.
    fn watch(path: &Path) -> (Watch, Receiver<String>) {
        let (sender, seen) = mpsc::channel();
        let file = path.to_owned();
        let watch =
            Watch::new(move || drop(sender.send(fs::read_to_string(&file).unwrap_or("missing".into()))));
        watch.set_files([path.to_owned()]);
        (watch, seen)
    }

    fn wait_for(seen: &Receiver<String>, text: &str) {
        while seen.recv_timeout(Duration::from_secs(20)).unwrap_or_else(|_| panic!("never saw {text}"))
            != text
        {}
    }

    #[test]
    fn every_way_of_saving_is_seen_and_a_burst_ends_on_the_last() {
        let folder = tempfile::tempdir().unwrap();
        let (path, other) = (folder.path().join("a.frag"), folder.path().join("a.tmp"));
        let (_watch, seen) = watch(&path);
        for round in 0..6 {
            let text = round.to_string();
            match round % 3 {
                0 => fs::write(&path, &text),
                1 => fs::write(&other, &text).and_then(|()| fs::rename(&other, &path)),
                _ => fs::rename(&path, &other).and_then(|()| fs::write(&path, &text)),
            }
            .unwrap();
            wait_for(&seen, &text);
        }
        (100..200).for_each(|number| fs::write(&path, number.to_string()).unwrap());
        wait_for(&seen, "199");
        fs::remove_file(&path).unwrap();
        wait_for(&seen, "missing");
    }

    #[test]
    fn a_folder_may_appear_later_or_be_replaced() {
        let outer = tempfile::tempdir().unwrap();
        let folder = outer.path().join("lib");
        let (_watch, seen) = watch(&folder.join("a.glsl"));
        for text in ["first", "second"] {
            let _ = fs::remove_dir_all(&folder);
            fs::create_dir(&folder).unwrap();
            fs::write(folder.join("a.glsl"), text).unwrap();
            wait_for(&seen, text);
        }
    }

    #[test]
    fn reading_and_other_files_are_no_saves() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.frag");
        fs::File::create(&path).unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
        let (_watch, seen) = watch(&path);
        thread::sleep(SETTLE);
        fs::read(&path).unwrap();
        fs::write(folder.path().join("b.frag"), "other").unwrap();
        assert!(seen.recv_timeout(POLL * 2).is_err());
    }
}
