//! Which thread a context is made on.
//!
//! AppKit wants contexts handled on the main thread, so one made elsewhere can hang while that thread waits.
//! The commands keep theirs on it on every system, so that every test of a command tests this. Only
//! [`alongside`] may leave it.

use std::cell::Cell;
use std::io;
use std::panic::resume_unwind;
use std::sync::OnceLock;
use std::thread::{self, ThreadId};

/// Room for the driver's compiler and ours, which both recurse.
const STACK_BYTES: usize = 32 << 20;

static ONLY_THREAD: OnceLock<ThreadId> = OnceLock::new();

thread_local! {
    static IS_ALONGSIDE: Cell<bool> = const { Cell::new(false) };
}

/// From now on it is a bug to make a context on any other thread.
pub fn keep_to_this_thread() {
    ONLY_THREAD.get_or_init(|| thread::current().id());
}

pub(super) fn check() {
    debug_assert!(
        IS_ALONGSIDE.get() || ONLY_THREAD.get().is_none_or(|only| *only == thread::current().id()),
        "a command made a GL context off its main thread"
    );
}

pub fn with_stack<T>(work: impl FnOnce() -> T) -> T {
    stacker::maybe_grow(STACK_BYTES / 2, STACK_BYTES, work)
}

/// Does work that makes contexts of its own, leaving a library user's context current and untouched.
///
/// Ours make themselves current again when next used, so only a stranger's needs another thread.
pub fn sparing_the_current<T: Send>(work: impl FnOnce() -> T + Send) -> io::Result<T> {
    if ONLY_THREAD.get().is_some() || super::Context::one_is_current() {
        return Ok(with_stack(work));
    }
    thread::scope(|scope| {
        let thread = thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work)?;
        Ok(thread.join().unwrap_or_else(|panic| resume_unwind(panic)))
    })
}

/// Does two jobs at once, or on macOS in turn. A driver compiles on the thread that asks it to.
pub fn alongside<A: Send, B>(there: impl Fn() -> A + Sync, here: impl FnOnce() -> B) -> (A, B) {
    thread::scope(|scope| {
        let start = || {
            thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, || {
                IS_ALONGSIDE.set(true);
                there()
            })
        };
        let (thread, done_here) = ((!cfg!(target_os = "macos")).then(start), here());
        match thread {
            Some(Ok(thread)) => (thread.join().unwrap_or_else(|panic| resume_unwind(panic)), done_here),
            _ => (with_stack(&there), done_here),
        }
    })
}
