//! Records of play, each played again through the one engine.
//!
//! A [`Splitter`] cuts a stream into texts. The table in `formats` recognises each one, and names the small reader that
//! turns it into logs of actions. One referee then plays any log through a [`table::game::Game`]. To read another
//! site, write its reader and give it a row in that table.

mod archive;
mod botzone_json;
mod botzone_text;
mod damage;
mod formats;
mod log;
mod one_wall;
mod online;
mod own_walls;
mod referee;
mod replayed;
mod salasasa;
mod saved;
mod splitter;
mod strangers;
mod tziakcha;
mod unread;

pub use archive::{is_record_name, unzip};
pub use botzone_text::{NAME_COMMENT, Words};
pub use formats::Part;
pub use log::{Foul, NO_FLOWERS, Place, Problem, Seated, Site, Trouble, held_for_chow, middle_of_chow, spelt, tile};
pub use replayed::{FalseWin, Match, Report, Slip, shown_name};
pub use splitter::Splitter;
pub use unread::{Allowance, Unread};
