//! The text of one match or one record, before anything has been made of it.

use serde::{Deserialize, Serialize};
use table::game::SAVE_LIMIT;

/// The unread text of one match, or of a site's record of several hands.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Unread {
    pub(super) bytes: Vec<u8>,
    pub(super) first_line: u64,
    /// For JSON, the name to give its match.
    pub(super) json_name: Option<String>,
    /// The line at which the text passed the limit.
    pub(super) overflow: Option<u64>,
}

/// How many more bytes the packed hands of a file, or of a request, may unpack to.
#[derive(Clone, Copy, Debug)]
pub struct Allowance {
    pub(super) left: usize,
    /// Whether some hand has been refused for want of room.
    pub is_exceeded: bool,
}

impl Default for Allowance {
    fn default() -> Allowance {
        Allowance { left: SAVE_LIMIT, is_exceeded: false }
    }
}

impl Unread {
    /// Whether it is JSON that has one of these words in quotes. Looking is much quicker than parsing.
    pub(super) fn has_key(&self, keys: &[&str]) -> bool {
        let has = |key| memchr::memmem::find(&self.bytes, format!("\"{key}\"").as_bytes()).is_some();
        self.json_name.is_some() && keys.iter().any(has)
    }

    pub(super) fn extend(&mut self, bytes: &[u8], line: u64) {
        if self.overflow.is_none() && self.bytes.len() + bytes.len() > SAVE_LIMIT + 1 {
            self.overflow = Some(line);
        }
        if self.overflow.is_none() {
            self.bytes.extend_from_slice(bytes);
        }
    }
}
