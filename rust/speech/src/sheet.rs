//! The words of a score sheet.

use crate::{Lang, Message, Phrase};
use mahjong::{Named, Seat, Wind};
use sheet::{Call, Entry, SheetHand};

/// A win that was called wrongly.
pub fn false_call(lang: Lang, name: &str, call: Option<Call>) -> Message {
    let phrase = match call {
        Some(Call::Short) => Phrase::CallsShort,
        Some(Call::False) => Phrase::CallsIncomplete,
        None => Phrase::CallsFalsely,
    };
    lang.say(phrase, &[&name])
}

/// What one row says.
pub fn entry(lang: Lang, entry: Entry, names: &[String; 4]) -> Message {
    match entry {
        Entry::Win { player, from, points, flowers } => {
            let win = match from {
                Some(from) => say!(lang, WinsFrom, names[player], points, names[from]),
                None => say!(lang, WinsSelfDrawn, names[player], points),
            };
            if flowers > 0 { say!(lang, WithFlowers, win, flowers) } else { win }
        }
        Entry::Draw => say!(lang, DrawnHand).capitalised(),
        Entry::Short { player } => false_call(lang, &names[player], Some(Call::Short)),
        Entry::False { player } => false_call(lang, &names[player], Some(Call::False)),
        Entry::Penalty { player, points } => say!(lang, PenaltyFor, points, names[player]).capitalised(),
        Entry::Deduct { player, hundredths } => {
            say!(lang, Deducted, names[player], (f64::from(hundredths) / 100.0).to_string())
        }
        Entry::End => say!(lang, EndedEarly),
        Entry::Total { .. } | Entry::Result { .. } => say!(lang, TotalsGiven).capitalised(),
    }
}

/// Who sits where as a new round begins.
pub fn change_of_seats(lang: Lang, hand: &SheetHand, names: &[String; 4]) -> Message {
    let seated = |wind: &Wind| {
        Seat::ALL
            .into_iter()
            .find(|player| hand.winds[*player] == *wind)
            .map(|player| say!(lang, Seated, wind, names[player]))
    };
    say!(lang, SeatsChange, lang.joined(Phrase::List, Wind::ALL.iter().map(seated)))
}
