//! Botzone's protocol, from either side, and the writing of its logs. [`records`] reads those.
//!
//! A [`Bot`] answers requests, and a [`Relay`] makes them.

mod bot;
mod listener;
mod protocol;
mod relay;
mod reply;
#[cfg(test)]
mod tests;
mod writer;

pub use bot::{Bot, KEEP_RUNNING, LINE_LIMIT};
pub use listener::Listener;
pub use protocol::{Act, Form, ProtocolError, Request, Response};
pub use relay::{Overreach, Relay};
pub use reply::Memory;
pub use writer::{LogError, write_log};
