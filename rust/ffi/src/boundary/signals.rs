//! Keeps signals away from our threads. Perl's handler needs an interpreter, and they have none.
#![expect(unsafe_code, reason = "the standard library cannot mask signals")]

use plumbing::parallel::Cores;
use std::{mem, ptr};

/// At most this many threads, or one for each core for 0, none of which is ever given a signal.
pub const fn cores(jobs: usize) -> Cores {
    Cores { jobs, start: with_signals_blocked }
}

/// Puts a thread's mask back, even after a panic.
struct Restore(libc::sigset_t);

impl Drop for Restore {
    fn drop(&mut self) {
        // SAFETY: the set is one that `pthread_sigmask` filled.
        unsafe { libc::pthread_sigmask(libc::SIG_SETMASK, &self.0, ptr::null_mut()) };
    }
}

/// A new thread inherits the mask, so there is no moment at which it could take a signal.
fn with_signals_blocked(start: &mut dyn FnMut()) {
    // SAFETY: a set is plain data, for which all zeros are valid, and each call gets pointers to live ones.
    let _restore = unsafe {
        let (mut all, mut before) = (mem::zeroed(), mem::zeroed());
        libc::sigfillset(&mut all);
        libc::pthread_sigmask(libc::SIG_BLOCK, &all, &mut before);
        Restore(before)
    };
    start();
}
