//! What a question about one hand may say beside the tiles, and what follows from that.
//!
//! The command's lines, Perl's hashes and the app all fill one [`Settings`]. A [`Situation`] joins those to a hand and
//! checks that they can all be true. Scores, plans and advice start from it, so they cannot disagree.
//! A [`Knowledge`](crate::seat::Knowledge) prints as such a line, and is parsed from one.
//!
//! ```
//! use mahjong::notation::{Dialect, parse_hand};
//! use table::line::{Key, Settings, Situation};
//!
//! let mut settings = Settings::default();
//! settings.set(Key::By, "self")?;
//! settings.set(Key::Wall, "0")?;
//! let situation = Situation::new(parse_hand("123m 456p 789s 234m 5p + 5p", Dialect::Native)?, settings)?;
//! assert_eq!(situation.win(None)?.tally.map(|tally| tally.points()), Some(23));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod counts;
mod ending;
mod error;
mod key;
mod laid;
mod link;
mod order;
mod print;
mod read;
mod seated;
mod settings;
mod situation;
mod suffix;
mod surroundings;
mod value;
mod wording;

pub use error::{SettingError, SituationError, TableFault};
pub use key::Key;
pub use laid::{Discard, Laid};
pub use print::{print_line, print_own};
pub use read::{Line, LineError, read_line};
pub use seated::Seated;
pub use settings::{Settings, coded_tile};
pub use situation::{Situation, Win};
pub use surroundings::{Came, Giver, Surroundings};
pub use value::Value;
pub use wording::{TypedError, apply_typed};
