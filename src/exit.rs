//! Cleaning up however the process ends: by returning, by a signal or at `--timeout`.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

type Chores = BTreeMap<u64, Box<dyn FnOnce() + Send>>;

static CHORES: Mutex<Chores> = Mutex::new(BTreeMap::new());
static IGNORES_CTRL_C: AtomicBool = AtomicBool::new(false);

/// Does its chore once: when it is dropped, or when the process is ended first.
#[must_use]
pub struct Cleanup(u64);

impl Cleanup {
    /// `make` gives a value and the chore that undoes it. No signal can come between the two.
    ///
    /// Both run under one lock, so they must be brief and must not make or drop another `Cleanup`.
    pub fn of<T, E, Chore: FnOnce() + Send + 'static>(
        make: impl FnOnce() -> Result<(T, Chore), E>,
    ) -> Result<(T, Self), E> {
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        listen();
        let mut chores = chores();
        let (value, chore) = make()?;
        let id = NEXT_ID.fetch_add(1, Ordering::Relaxed);
        chores.insert(id, Box::new(chore));
        Ok((value, Self(id)))
    }
}

impl Drop for Cleanup {
    fn drop(&mut self) {
        let mut chores = chores();
        if let Some(chore) = chores.remove(&self.0) {
            chore();
        }
    }
}

/// Cleans up and ends the process at once, from any thread.
pub fn now(status: i32) -> ! {
    let _locked = clean_up();
    // A driver's exit handlers would wait for, or pull memory from under, a draw that is still running.
    signal_hook::low_level::exit(status)
}

/// Leaves Ctrl-C to a child process that has the terminal.
pub fn ignore_ctrl_c() {
    IGNORES_CTRL_C.store(true, Ordering::Relaxed);
    listen();
}

fn chores() -> MutexGuard<'static, Chores> {
    CHORES.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Newest first. Holding the lock to the end keeps other threads from making anything more.
fn clean_up() -> MutexGuard<'static, Chores> {
    let mut chores = chores();
    std::mem::take(&mut *chores).into_values().rev().for_each(|chore| chore());
    chores
}

fn listen() {
    static LISTENING: Once = Once::new();
    LISTENING.call_once(handle_signals);
}

#[cfg(unix)]
fn handle_signals() {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

    let fatal = [SIGHUP, SIGINT, SIGTERM].into_iter().filter(|signal| !is_ignored(*signal));
    let Ok(mut signals) = signal_hook::iterator::Signals::new(fatal) else { return };
    std::thread::spawn(move || {
        for signal in &mut signals {
            if signal != SIGINT || !IGNORES_CTRL_C.load(Ordering::Relaxed) {
                let _locked = clean_up();
                // Dying of the signal tells a shell to stop the script or loop that ran us.
                let _ = signal_hook::low_level::emulate_default_handler(signal);
            }
        }
    });
}

/// As SIGHUP is under `nohup`.
#[cfg(unix)]
#[allow(unsafe_code)]
fn is_ignored(signal: i32) -> bool {
    // SAFETY: all zeros is a valid `sigaction`, and with no new action the call only fills it in.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action) == 0 && action.sa_sigaction == libc::SIG_IGN
    }
}

#[cfg(windows)]
fn handle_signals() {
    let _ = ctrlc::set_handler(|| {
        if !IGNORES_CTRL_C.load(Ordering::Relaxed) {
            now(130)
        }
    });
}
