//! All that the worth of a hand depends on but its own tiles.

use crate::lanes::log2;
use crate::net::{Put, flag, of_minimum};
use crate::rivals::Reading;
use mahjong::plan::Goal;
use mahjong::score;
use mahjong::{Hand, KindSet, Seat};
use table::game::{Left, TableRules};
use table::seat::Knowledge;

/// When the seat draws next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    /// After so many rivals have.
    After(usize),
    /// After all three, for a chow or pung. The rivals were read before they had seen it.
    AfterClaim,
    /// At once, for a kong.
    Replacement,
}

impl Next {
    /// Once it has thrown a tile.
    pub const AFTER_DISCARD: Next = Next::After(3);

    fn rivals_first(self) -> usize {
        match self {
            Next::After(rivals) => rivals,
            Next::AfterClaim => 3,
            Next::Replacement => 0,
        }
    }
}

/// The draws that are left, if nobody claims.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Draws {
    pub own: f32,
    pub rivals: f32,
    pub is_replacement: bool,
    /// Whether the last tile of the wall is the seat's own.
    pub is_last_own: bool,
}

/// A seat's table.
#[derive(Clone, Debug)]
pub struct Scene {
    /// What it makes of the rivals.
    pub reading: Reading,
    pub(crate) goal: Goal,
    /// What every seat needs, which is less than the goal's if this one plays for more.
    minimum: u16,
    /// The winds whose pungs score for it.
    pub(crate) own_winds: KindSet,
    seat: Seat,
    left: Left,
    is_duplicate: bool,
    turns: usize,
    /// The share of the rivals' discards that are not known.
    unlisted: f32,
    rivals_melds: [usize; 3],
}

impl Scene {
    /// With this reading of the rivals.
    pub fn new(known: &Knowledge, reading: Reading) -> Scene {
        let (board, rivals) = (&known.board, known.rivals());
        let turns: usize = rivals.iter().map(|seat| board.turns_of(*seat)).sum();
        Scene {
            reading,
            goal: known.goal(),
            minimum: board.terms.minimum,
            own_winds: [board.prevailing, board.wind_of(known.seat)].into_iter().map(|wind| wind.kind()).collect(),
            seat: known.seat,
            left: board.left,
            is_duplicate: board.terms.table == TableRules::Duplicate,
            turns,
            unlisted: rivals.iter().map(|seat| f32::from(board.unlisted[*seat])).sum::<f32>() / turns.max(1) as f32,
            rivals_melds: rivals.map(|seat| board.melds[seat].len()),
        }
    }

    /// For a seat that will take no win of fewer points. The network has met no table at which the seats need different
    /// minimums, so here are two that it has met. Both flatter the seat: one slows the rivals too, and the other
    /// overrates the far hands.
    pub fn playing_for(&self, minimum: u16) -> [Scene; 2] {
        let goal = Goal { minimum, ..self.goal };
        [Scene { goal, minimum, ..self.clone() }, Scene { goal, ..self.clone() }]
    }

    /// How many tiles all the seats will draw after this one's next discard, if nobody claims or wins.
    pub fn draws_left(&self) -> usize {
        let Draws { own, rivals, .. } = self.draws(Next::AFTER_DISCARD);
        (own + rivals) as usize
    }

    /// How often the rivals throw a tile that these 13 wait on, beside any tile that looks like it. They read this seat
    /// too, the better the more it has melded, and at the end of the wall they have nothing else to play for.
    pub fn let_go(&self, kept: &Hand) -> f32 {
        let (melds, left) = (kept.melds().len() as f32, self.left.total() as f32 / 9.0);
        1.0 / (1.05 + (1.0 + melds * melds) * (0.02 + 0.55 / (1.0 + left * left * left)))
    }

    pub(crate) fn draws(&self, next: Next) -> Draws {
        let first = self.seat.around()[(4 - next.rivals_first()) % 4];
        let until_empty = |(place, seat): (usize, Seat)| 4 * usize::from(self.left.of(seat)) + place;
        let all = match self.left {
            Left::Shared(tiles) => tiles.into(),
            Left::Separate(_) => first.around().into_iter().enumerate().map(until_empty).min().unwrap_or(0),
        };
        let own = all.saturating_sub(next.rivals_first()).div_ceil(4);
        let (is_replacement, is_last_own) = (next == Next::Replacement, all % 4 == (next.rivals_first() + 1) % 4);
        Draws { own: own as f32, rivals: (all - own) as f32, is_replacement, is_last_own }
    }

    /// The inputs that are the same for every discard.
    pub(crate) fn describe(&self, hand: &Hand, next: Next, put: &mut impl Put) {
        let (Draws { own, rivals, is_replacement, .. }, melds) = (self.draws(next), hand.melds());
        put("is_concealed", flag(hand.is_concealed()));
        (1..=4).for_each(|count| put("melds", flag(melds.len() >= count)));
        put("kongs", hand.melded().at_least(4).len().min(2) as f32);
        put("melded_pungs", melds.iter().filter(|meld| meld.is_pung()).count() as f32 / 2.0);
        put("melded_points", log2(1.0 + f32::from(score::floor(hand, &self.goal.context()))) / 2.0);
        put("flowers", hand.flowers().len() as f32 / 2.0);
        of_minimum(self.minimum).into_iter().for_each(|value| put("minimum", value));

        put("is_duplicate", flag(self.is_duplicate));
        put("turns", self.turns as f32 / 30.0);
        put("unlisted", self.unlisted);
        put("draws", (own + rivals) / 40.0);
        put("draws_log", log2(1.0 + own + rivals) / 2.0);
        [1.0, 2.0, 3.0, 6.0].into_iter().for_each(|few| put("few_draws", (1.0 - own / few).max(0.0)));
        put("no_tile_left", flag(own + rivals == 0.0));
        put("rivals_first", next.rivals_first() as f32 / 3.0);
        put("is_replacement", flag(is_replacement));

        put("threat_root", 5.0 * self.reading.threat().sqrt());
        put("threat_log", log2(self.reading.threat() + 1e-4) / 4.0 + 2.0);
        put("later_threat_root", 5.0 * self.reading.later_threat().sqrt());
        for (rival, melds) in self.reading.rivals.iter().zip(self.rivals_melds) {
            put("rival_ready", 2.0 * rival.ready);
            put("rival_threat", 20.0 * rival.threat);
            put("rival_later_threat", 5.0 * rival.later_threat.sqrt());
            put("rival_size", log2(rival.size / 13.0));
            put("rival_stakes", (rival.threat * rival.size).sqrt());
            put("rival_melds", melds as f32 / 2.0);
        }
        put("is_claim", flag(next == Next::AfterClaim));
    }
}
