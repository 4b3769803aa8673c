//! What a hand of 13 waits on, and what each wait is worth at this very table.

use mahjong::score::{self, Context, Replacement, Tally};
use mahjong::{Hand, Kind, KindSet};
use table::seat::Knowledge;

/// A way for a waiting hand to win, the easiest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Way {
    /// On any seat's tile.
    Discard,
    /// On its own draw.
    Draw,
    /// On the tile that replaces the kong which it is making.
    Replacement,
}

/// A tile that completes the hand.
#[derive(Clone, Copy, Debug)]
pub struct Wait {
    /// The kind.
    pub tile: Kind,
    /// How many copies are unseen.
    pub left: u8,
    /// Its score from another seat.
    pub discard: Tally,
    /// Its score self-drawn.
    pub drawn: Tally,
    /// Its score as a kong's replacement, if the hand is about to draw one.
    pub replacement: Option<Tally>,
}

/// The waits of one hand. Every fan that is certain to apply is counted: the last of a kind, and the last of the wall.
#[derive(Clone, Debug, Default)]
pub struct Waiting {
    /// Those with no copy left are among them.
    pub waits: Vec<Wait>,
    /// The points that a win needs.
    pub minimum: u16,
}

impl Wait {
    /// Its score if it comes in this way.
    pub fn tally(&self, way: Way) -> Option<Tally> {
        match way {
            Way::Discard => Some(self.discard),
            Way::Draw => Some(self.drawn),
            Way::Replacement => self.replacement,
        }
    }
}

impl Waiting {
    /// Of 13 tiles that this seat holds, or would hold after its move.
    pub fn of(known: &Knowledge, hand: &Hand, draws_replacement: bool) -> Waiting {
        let (seen, unseen) = (known.hand.held().plus(known.seen()).minus(hand.held()), known.unseen());
        let context = Context { last_of_wall: known.board.left.total() <= 1, ..known.goal().context() };
        let worths = |replacement| score::waits(hand, &Context { replacement, ..context }, seen).unwrap_or_default();
        let mut replacing = if draws_replacement { worths(Some(Replacement::Kong)) } else { Vec::new() }.into_iter();
        let waits = worths(None).into_iter().map(|score::WaitWorth { tile, discard, drawn }| {
            let replacement = replacing.next().map(|worth| worth.drawn);
            Wait { tile, left: unseen.count(tile) as u8, discard, drawn, replacement }
        });
        Waiting { waits: waits.collect(), minimum: known.board.terms.minimum }
    }

    /// The live waits that reach the minimum in this way, each with its score.
    pub fn winning(&self, way: Way) -> impl Iterator<Item = (&Wait, Tally)> + Clone {
        let scored = self.waits.iter().filter_map(move |wait| Some((wait, wait.tally(way)?)));
        scored.filter(|(wait, tally)| wait.left > 0 && tally.basic() >= self.minimum)
    }

    /// Their kinds.
    pub fn kinds(&self, way: Way) -> KindSet {
        self.winning(way).map(|(wait, _)| wait.tile).collect()
    }

    /// The easiest way in which the hand can win, if it can.
    pub fn way(&self) -> Option<Way> {
        [Way::Discard, Way::Draw, Way::Replacement].into_iter().find(|way| self.winning(*way).next().is_some())
    }
}
