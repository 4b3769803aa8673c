//! A complete hand's score, and what each wait of a hand is worth.

use mahjong::score::{Fan, Tally};
use mahjong::{Bag, Kind};
use play::advice::{Wait, Waiting, Way};
use serde::Serialize;
use speech::{Lang, Message, score};

/// A fan that counts.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Counted {
    /// Its name, and how often it counts.
    pub words: Message,
    /// Its points in all.
    pub total: u16,
    /// The groups of tiles that make it.
    pub sets: Vec<Bag>,
}

/// A complete hand's score.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct ScoreView {
    /// Whether it has the minimum.
    pub can_win: bool,
    /// The total.
    pub points: u16,
    /// How much of that is for flowers.
    pub flowers: u16,
    /// The total, and whether it can win.
    pub verdict: Message,
    /// The winning tile, how it came, and the winds.
    pub circumstances: Message,
    /// Highest first.
    pub fans: Vec<Counted>,
    /// What is present but not counted.
    pub dropped: Vec<Message>,
    /// Who pays what, or how far short the hand is; and any other total under the other rules.
    pub outcome: Vec<Message>,
}

impl ScoreView {
    /// `is_tile_assumed` says that nobody named the winning tile.
    pub fn of(tally: &Tally, minimum: u16, is_tile_assumed: bool, lang: Lang) -> ScoreView {
        let counted = |fan: mahjong::score::Scored| Counted {
            words: score::counted(lang, fan.key, fan.times),
            total: fan.total,
            sets: fan.sets,
        };
        ScoreView {
            can_win: tally.basic() >= minimum,
            points: tally.points(),
            flowers: tally.points() - tally.basic(),
            verdict: score::verdict(lang, tally, minimum),
            circumstances: score::circumstances(lang, tally, is_tile_assumed),
            fans: tally.fans().into_iter().map(counted).collect(),
            dropped: tally.dropped().iter().map(|dropped| score::dropped(lang, dropped)).collect(),
            outcome: score::outcome(lang, tally, minimum),
        }
    }
}

/// What a wait gives in one way of winning.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Worth {
    /// The total.
    pub points: u16,
    /// How far that is from the minimum.
    pub short: u16,
}

/// A tile that completes a hand.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct WaitView {
    /// The kind.
    pub tile: Kind,
    /// How many copies are unseen.
    pub left: u8,
    /// From another seat.
    pub discard: Worth,
    /// Self-drawn, if the seat has a draw left. A hand that can only win on a kong's replacement has that score.
    pub drawn: Option<Worth>,
    /// The highest fan on a discard.
    pub fan: Option<Fan>,
}

impl WaitView {
    /// Each wait of a hand.
    pub fn all(waiting: &Waiting) -> Vec<WaitView> {
        // Flowers count only in a win, so a hand that is short is told without them.
        let worth = |tally: Tally| match waiting.minimum.saturating_sub(tally.basic()) {
            0 => Worth { points: tally.points(), short: 0 },
            short => Worth { points: tally.basic(), short },
        };
        let way = waiting.way().filter(|way| *way == Way::Replacement).unwrap_or(Way::Draw);
        let view = |wait @ &Wait { tile, left, discard, .. }: &Wait| WaitView {
            tile,
            left,
            discard: worth(discard),
            drawn: wait.tally(way).map(worth),
            fan: discard.keys().first().copied(),
        };
        waiting.waits.iter().map(view).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use play::advice::Advice;

    fn drawn_points(line: &str) -> Vec<Option<u16>> {
        let advice = Advice::of(&line.parse().unwrap()).unwrap();
        WaitView::all(&advice.options[0].waiting)
            .iter()
            .map(|wait| wait.drawn.as_ref().map(|worth| worth.points))
            .collect()
    }

    #[test]
    fn a_self_drawn_score_is_that_of_an_ordinary_draw_that_can_still_come() {
        assert_eq!(drawn_points("111m 5555p 234s 78s EE ; turn=6"), [Some(9), Some(9)]);
        let ready = |wall| drawn_points(&format!("123m 456p 78s NN pung(999p) ; wall={wall}"));
        assert!(ready(1) == [None, None] && ready(3) == [None, None] && ready(4).iter().all(Option::is_some));
    }
}
