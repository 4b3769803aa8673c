//! Options, and how a hand stands, in a player's words.

use crate::{Lang, Message, route};
use mahjong::score::Fan;
use play::advice::route::main_fan;
use play::advice::{Choice, Standing, Way};

/// A chance, which is never rounded to a certainty that it lacks.
pub fn percent(chance: f64) -> String {
    match chance {
        0.0 | 1.0 => format!("{:.0}%", 100.0 * chance),
        ..0.01 => "<1%".into(),
        _ => format!("{:.0}%", (100.0 * chance).min(99.0)),
    }
}

/// The moment at which a seat has made this many discards.
pub fn turn(lang: Lang, discards: usize) -> Message {
    if discards == 0 { say!(lang, BeforeFirstTurn) } else { say!(lang, Turn, discards) }
}

/// A shanten. It says nothing of points, so a shanten of 0 is not yet ready.
pub fn readiness(lang: Lang, shanten: i8) -> Message {
    match shanten {
        -1 => say!(lang, Complete),
        0 => say!(lang, Waiting),
        _ => say!(lang, FromReady, shanten),
    }
}

/// How far a hand is from a legal win.
pub fn standing(lang: Lang, standing: Standing) -> Message {
    match standing {
        Standing::Wins => say!(lang, Wins),
        Standing::Ready(Way::Discard) | Standing::Away(0) => say!(lang, Ready),
        Standing::Ready(Way::Draw) => say!(lang, ReadyIfDrawn),
        Standing::Ready(Way::Replacement) => say!(lang, ReadyIfReplaced),
        Standing::Away(distance) => say!(lang, FromReady, distance),
        Standing::AwayIfDrawn(distance) => say!(lang, IfDrawn, self::standing(lang, Standing::Away(distance))),
        Standing::Nowhere => say!(lang, NoLegalWin),
    }
}

/// An option's move, and any discard after it.
pub fn words(lang: Lang, option: &Choice) -> Message {
    match (option.choice, option.then) {
        (None, _) => say!(lang, Wait),
        (Some(choice), None) => lang.word(choice),
        (Some(choice), Some(tile)) => say!(lang, ThenThrow, choice, tile),
    }
}

/// The main fan of the best win that an option waits on, or else of its likeliest route or its nearest hand.
fn heading(option: &Choice) -> Option<Option<Fan>> {
    let (aim, is_ready) = (option.aim(), option.waiting.way().is_some());
    option.heading.filter(|_| !is_ready).or((!aim.is_empty()).then(|| main_fan(aim)))
}

/// What an option plays for, in brief.
pub fn aim(lang: Lang, option: &Choice) -> Message {
    lang.word(heading(option).map(|fan| route::name(lang, fan)))
}
