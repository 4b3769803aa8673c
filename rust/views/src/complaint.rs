//! A refusal, as a screen shows it.

use serde::Serialize;
use speech::{Lang, Message};

/// Why a screen's request is refused.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Complaint {
    /// A whole sentence.
    pub message: Message,
    /// The control that it is about, by the name of its setting or its field.
    pub about: Option<&'static str>,
}

impl Complaint {
    /// Makes a sentence of a cause.
    pub fn new(lang: Lang, cause: Message, about: Option<&'static str>) -> Complaint {
        Complaint { message: lang.sentences([cause]), about }
    }
}
