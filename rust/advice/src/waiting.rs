//! What a hand of 13 waits on, and what each wait is worth at this very table.

use mahjong::score::{self, Context, Replacement, ScoreError, Tally};
use mahjong::{Bag, Hand, Kind, KindSet};
use serde::ser::{Serialize, SerializeStruct, Serializer};
use table::game::Left;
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
    /// Its score self-drawn, unless the seat has no draw left.
    pub drawn: Option<Tally>,
    /// Its score as a kong's replacement, if the hand is about to draw one.
    pub replacement: Option<Tally>,
}

/// The waits of one hand. Every fan that is certain to apply is counted: the last of a kind, and the last of the wall.
#[derive(Clone, Debug, Default, serde::Serialize)]
#[serde(transparent)]
pub struct Waiting {
    /// Those with no copy left are among them.
    pub waits: Vec<Wait>,
    /// The points that a win needs.
    #[serde(skip)]
    pub minimum: u16,
}

impl Serialize for Wait {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Wait", 3)?;
        fields.serialize_field("tile", &self.tile)?;
        fields.serialize_field("discard", &self.discard.points())?;
        fields.serialize_field("self", &self.drawn.map(|tally| tally.points()))?;
        fields.end()
    }
}

/// Whether the wall lasts until this seat draws, after a move that leaves it these tiles, if nobody claims.
fn has_draw(known: &Knowledge, hand: &Hand) -> bool {
    let first = match known.board.offered {
        _ if *hand != known.hand => known.seat.next(),
        Some(_) => known.board.turn.next(),
        None => known.board.turn,
    };
    let mut seats = first.around().into_iter().take(known.seat.turns_after(first) + 1);
    seats.try_fold(known.board.left, Left::after_draw).is_some()
}

impl Wait {
    /// Its score if it comes in this way.
    pub fn tally(&self, way: Way) -> Option<Tally> {
        match way {
            Way::Discard => Some(self.discard),
            Way::Draw => self.drawn,
            Way::Replacement => self.replacement,
        }
    }
}

impl Waiting {
    /// Of 13 tiles, with these in sight beside them.
    pub fn new(hand: &Hand, context: &Context, seen: Bag, minimum: u16) -> Result<Waiting, ScoreError> {
        let unseen = hand.held().plus(seen).rest();
        let wait = |score::WaitWorth { tile, discard, drawn }| Wait {
            tile,
            left: unseen.count(tile) as u8,
            discard,
            drawn: Some(drawn),
            replacement: None,
        };
        Ok(Waiting { waits: score::waits(hand, context, seen)?.into_iter().map(wait).collect(), minimum })
    }

    /// Of 13 tiles that this seat holds, or would hold after its move.
    pub fn of(known: &Knowledge, hand: &Hand, draws_replacement: bool) -> Waiting {
        let (seen, minimum) = (known.hand.held().plus(known.seen()).minus(hand.held()), known.board.terms.minimum);
        let context = Context { last_of_wall: known.board.left.total() <= 1, ..known.goal().context() };
        let scored = |replacement| {
            Waiting::new(hand, &Context { replacement, ..context }, seen, minimum).unwrap_or_default().waits
        };
        let mut replacing = if draws_replacement { scored(Some(Replacement::Kong)) } else { Vec::new() }.into_iter();
        let has_draw = draws_replacement || has_draw(known, hand);
        let at_table = |wait: Wait| Wait {
            drawn: wait.drawn.filter(|_| has_draw),
            replacement: replacing.next().and_then(|wait| wait.drawn),
            ..wait
        };
        Waiting { waits: scored(None).into_iter().map(at_table).collect(), minimum }
    }

    /// The live waits that reach the minimum in this way, each with its score.
    pub fn winning(&self, way: Way) -> impl Iterator<Item = (&Wait, Tally)> + Clone {
        let scored = self.waits.iter().filter_map(move |wait| Some((wait, wait.tally(way)?)));
        scored.filter(|(wait, tally)| wait.left > 0 && tally.basic() >= self.minimum)
    }

    /// Whether no tile completes the hand.
    pub fn is_empty(&self) -> bool {
        self.waits.is_empty()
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
