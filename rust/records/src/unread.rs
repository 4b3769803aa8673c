//! The text of one match or one record, before anything has been made of it.

use miniz_oxide::inflate::{DecompressError, TINFLStatus};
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
    /// Whether it is the whole of a ZIP.
    #[serde(default)]
    pub(super) is_archive: bool,
}

/// How many more bytes the packed hands of a file, or of a request, may unpack to.
#[derive(Clone, Copy, Debug)]
pub struct Allowance {
    left: usize,
    /// Whether some hand has been refused for want of room.
    pub is_exceeded: bool,
}

impl Default for Allowance {
    fn default() -> Allowance {
        Allowance { left: SAVE_LIMIT, is_exceeded: false }
    }
}

type Inflater = fn(&[u8], usize) -> Result<Vec<u8>, DecompressError>;

impl Allowance {
    pub(super) fn spend(&mut self, bytes: usize) -> Result<(), String> {
        self.is_exceeded |= bytes > self.left;
        self.left = self.left.saturating_sub(bytes);
        if self.is_exceeded {
            Err(format!("the record unpacks past the limit of {SAVE_LIMIT} bytes (16 MiB)"))
        } else {
            Ok(())
        }
    }

    /// Unpacks something that may have at most so many bytes; `None` if it is damaged.
    pub(super) fn inflate(&mut self, packed: &[u8], most: usize, inflate: Inflater) -> Result<Option<Vec<u8>>, String> {
        match inflate(packed, self.left.min(most)) {
            Ok(bytes) => self.spend(bytes.len()).map(|()| Some(bytes)),
            Err(DecompressError { status: TINFLStatus::HasMoreOutput, output }) => {
                self.spend(output.len() + 1)?;
                Err(format!("a hand unpacks past the limit of {most} bytes, which no real one comes near"))
            }
            Err(error) => self.spend(error.output.len()).map(|()| None),
        }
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
