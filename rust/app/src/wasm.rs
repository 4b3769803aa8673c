//! The WebAssembly export, which `web/site/worker.js` calls.
//!
//! The worker asks for room, writes a path and a body there, calls `post`, and reads the response's body. Both
//! buffers belong to this module, so no pointer ever comes in.

#![allow(unsafe_code, reason = "naming an export is unsafe")]

use crate::{Request, respond};
use plumbing::parallel::Cores;
use std::cell::RefCell;

thread_local! {
    static REQUEST: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
    static RESPONSE: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Makes room for a path and the body after it, and says where that is.
// SAFETY: the module is linked with nothing else, so the names of these exports cannot clash.
#[unsafe(no_mangle)]
extern "C" fn request_address(length: usize) -> *mut u8 {
    REQUEST.set(vec![0; length]);
    REQUEST.with_borrow_mut(|request| request.as_mut_ptr())
}

/// Answers the request that has been written, and gives the status.
// SAFETY: as above.
#[unsafe(no_mangle)]
extern "C" fn post(path_length: usize) -> u16 {
    let request = REQUEST.take();
    let (path, body) = request.split_at(path_length);
    let response = respond(Request { method: "POST", path: &String::from_utf8_lossy(path), body }, Cores::ONE);
    RESPONSE.set(response.body.into_owned());
    response.status
}

// SAFETY: as above.
#[unsafe(no_mangle)]
extern "C" fn response_address() -> *const u8 {
    RESPONSE.with_borrow(|response| response.as_ptr())
}

// SAFETY: as above.
#[unsafe(no_mangle)]
extern "C" fn response_length() -> usize {
    RESPONSE.with_borrow(Vec::len)
}
