//! Keeps a driver from being torn down under a thread that still uses it.
//!
//! When `main` returns, the C library runs the driver's exit handlers while other threads go on. Ours runs
//! before them, and if another thread has a context it ends the process without them.

use std::cell::Cell;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};

static USERS: AtomicUsize = AtomicUsize::new(0);
static IS_EXITING: AtomicBool = AtomicBool::new(false);

thread_local! {
    static USERS_HERE: Cell<usize> = const { Cell::new(0) };
}

/// A use of the driver by this thread, until it is dropped.
pub struct InUse(());

impl InUse {
    /// Never returns once the process is exiting.
    pub fn begin() -> Self {
        USERS.fetch_add(1, SeqCst);
        while IS_EXITING.load(SeqCst) {
            std::thread::park();
        }
        USERS_HERE.set(USERS_HERE.get() + 1);
        go_first();
        Self(())
    }
}

impl Drop for InUse {
    fn drop(&mut self) {
        go_first();
        USERS_HERE.set(USERS_HERE.get() - 1);
        USERS.fetch_sub(1, SeqCst);
    }
}

/// Handlers run newest first, and a driver adds its own as it loads, starts and first compiles.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
pub fn go_first() {
    use std::ffi::{c_int, c_void};

    /// A handler cannot be taken back, and by this many the driver has added all of its own.
    const MOST_HANDLERS: usize = 256;
    static HANDLERS: AtomicUsize = AtomicUsize::new(0);

    unsafe extern "C" {
        fn on_exit(handler: extern "C" fn(c_int, *mut c_void), argument: *mut c_void) -> c_int;
    }
    extern "C" fn leave_if_in_use(status: c_int, _: *mut c_void) {
        if !IS_EXITING.swap(true, SeqCst) && USERS.load(SeqCst) > USERS_HERE.get() {
            // SAFETY: it ends the process, and runs nothing more.
            unsafe { libc::_exit(status) };
        }
    }
    if HANDLERS.fetch_add(1, SeqCst) < MOST_HANDLERS {
        // SAFETY: the handler ignores its argument and cannot unwind.
        unsafe { on_exit(leave_if_in_use, std::ptr::null_mut()) };
    }
}

/// Only glibc tells a handler the exit status. Windows stops the other threads first.
#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
pub fn go_first() {}
