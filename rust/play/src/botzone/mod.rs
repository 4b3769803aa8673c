//! Botzone: its logs, played through the one engine, and its protocol, from either side.
//!
//! A [`Splitter`] cuts a stream into matches. Each is read into a log, whichever its format, and the log is
//! refereed by a [`crate::game::Game`] with a wall for each seat. A [`Bot`] answers requests, and a [`Relay`] makes them.

mod bot;
mod json;
mod listener;
mod log;
mod protocol;
mod referee;
mod relay;
mod replayed;
mod reply;
mod saved;
mod splitter;
#[cfg(test)]
mod tests;
mod text;
mod writer;

pub use bot::{Bot, KEEP_RUNNING, LINE_LIMIT};
pub use listener::Listener;
pub use log::{Place, Problem};
pub use protocol::{Act, Form, ProtocolError, Request, Response};
pub use relay::{Overreach, Relay};
pub use replayed::{Match, Report, Slip};
pub use reply::Memory;
pub use splitter::{Splitter, Unread};
pub use writer::{LogError, write_log};
