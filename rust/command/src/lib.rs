//! What the `mahjong` command says about lines of text. The caller does the reading and writing.

#[macro_use]
extern crate words;

mod analyse;
mod batch;
mod fans;
mod line;
mod matches;
mod page;
mod plan;
mod score;
mod settings;

pub use batch::{Batch, Passage};
pub use line::LineError;
pub use matches::Replays;
pub use page::Format;
pub use settings::{SettingError, Settings};

use line::Line;
use mahjong::notation::{Dialect, print_hand};
use mahjong::{Hand, picture};
use page::Page;
use serde::Serialize;

named_enum! {
    /// A question that the command answers for each line.
    pub enum Verb as "command" {
        Analyse = "analyse",
        Score = "score",
        Plan = "plan",
        Convert = "convert",
        Draw = "draw",
    }
}

/// One question, asked of any number of lines.
#[derive(Clone, Debug)]
pub struct Question {
    /// What is asked.
    pub verb: Verb,
    /// The settings of a line that does not give its own.
    pub defaults: Settings,
    /// The dialect that `convert` prints.
    pub to: Dialect,
    /// How to answer.
    pub format: Format,
}

/// An answer that has a form for people beside its JSON.
trait Report: Serialize {
    fn show(&self, page: &mut Page);
}

#[derive(Serialize)]
struct Converted {
    hand: String,
}

impl Report for Converted {
    fn show(&self, page: &mut Page) {
        page.line(&self.hand);
    }
}

#[derive(Serialize)]
struct Drawn {
    hand: Hand,
    svg: String,
}

impl Report for Drawn {
    fn show(&self, page: &mut Page) {
        page.line(self.svg.trim_end());
    }
}

impl Question {
    fn answer(&self, text: &str, out: &mut Vec<u8>) -> Result<(), LineError> {
        let line = Line::read(text, &self.defaults)?;
        match self.verb {
            Verb::Analyse => self.format.write(&analyse::report(&line)?, out),
            Verb::Score if line.hand.total() == Hand::FULL && line.settings.win.is_none() => {
                self.format.write(&score::waits(&line)?, out)
            }
            Verb::Score => self.format.write(&score::win(&line)?, out),
            Verb::Plan => self.format.write(&plan::report(&line)?, out),
            Verb::Draw => {
                let (hand, win) = line.with_winning_tile()?;
                self.format.write(&Drawn { svg: picture::to_svg(&hand, win)?, hand }, out);
            }
            Verb::Convert => self.format.write(&Converted { hand: print_hand(&line.hand, self.to) }, out),
        }
        Ok(())
    }
}

impl Format {
    fn write(self, report: &impl Report, out: &mut Vec<u8>) {
        if self.json { write_json(report, out) } else { report.show(&mut Page::new(self, out)) }
    }
}

fn write_json(value: &impl Serialize, out: &mut Vec<u8>) {
    serde_json::to_writer(&mut *out, value).expect("a report has only string keys");
    out.push(b'\n');
}
