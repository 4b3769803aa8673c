//! One row of a sheet, as a file or the app keeps it.

use super::{Call, MOST_DEDUCTED, MOST_POINTS, Sheet, SheetError, Sitter};
use mahjong::score::MINIMUM;
use plumbing::Excerpt;
use serde::{Deserialize, Serialize};

/// One row. The app stores these, so their JSON is a released format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "lowercase")]
#[expect(missing_docs, reason = "the names say it")]
pub enum Entry {
    /// The points include the flowers. With no giver it is self-drawn.
    Win {
        player: Sitter,
        from: Option<Sitter>,
        points: i32,
        #[serde(default)]
        flowers: u8,
    },
    Draw,
    Short {
        player: Sitter,
    },
    False {
        player: Sitter,
    },
    Penalty {
        player: Sitter,
        points: i32,
    },
    Total {
        totals: [i32; 4],
    },
    /// The final totals after penalties.
    Result {
        totals: [i32; 4],
    },
    /// A penalty in table points.
    Deduct {
        player: Sitter,
        hundredths: u16,
    },
    /// The game stops before its last hand, as when time is up.
    End,
}

fn checked(points: i32) -> Result<u16, SheetError> {
    let within = u16::try_from(points).ok().filter(|points| *points <= MOST_POINTS);
    within.ok_or_else(|| SheetError::Points(Excerpt::of(&points.to_string())))
}

impl Sheet {
    /// Adds a row. One that is refused changes nothing.
    pub fn enter(&mut self, entry: Entry) -> Result<(), SheetError> {
        match entry {
            Entry::Win { player, from, points, flowers } => match checked(points)?.saturating_sub(flowers.into()) {
                basic if basic < MINIMUM && flowers > 0 => Err(SheetError::UnderMinimum(basic)),
                _ => self.win(player, from, checked(points)?),
            },
            Entry::Draw => self.draw(),
            Entry::Short { player } => self.call(player, Call::Short),
            Entry::False { player } => self.call(player, Call::False),
            Entry::Penalty { player, points } => checked(points).map(|points| self.penalty(player, points)),
            Entry::Total { totals } => self.total(totals),
            Entry::Result { totals } => self.result(totals),
            Entry::Deduct { hundredths, .. } if hundredths > 100 * MOST_DEDUCTED => {
                Err(SheetError::Deduction(Excerpt::of(&(hundredths / 100).to_string())))
            }
            Entry::Deduct { player, hundredths } => {
                self.deductions[player] = self.deductions[player].saturating_add(hundredths);
                Ok(())
            }
            Entry::End if self.hands.is_empty() => Err(SheetError::NotBegun),
            Entry::End => self.current().map(|_| self.is_ended = true),
        }
    }
}
