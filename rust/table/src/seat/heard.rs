//! Events as one seat hears them, and the knowledge that they add up to.

use super::{Knowledge, View};
use crate::game::{Deed, Event, KongSort, Move, Phase, Secret, TableRules, seat_or_sys};
use mahjong::score::RuleSet;
use mahjong::{Bag, Hand, Kind, KindSet, Meld, MeldKind, Seat};
use serde::{Serialize, Serializer};

/// An event with nothing in it that the listener may not know.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Heard {
    /// The seat that moved. `None`, which serializes as `sys`, is the engine.
    #[serde(serialize_with = "seat_or_sys")]
    pub actor: Option<Seat>,
    /// What everybody hears.
    #[serde(flatten)]
    pub deed: Deed,
    /// What the listener alone is told.
    #[serde(flatten)]
    pub private: Private,
}

/// The part of an event that is for one seat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Private {
    /// No more than the others hear.
    Nothing,
    /// The tile that it drew.
    Drawn(Kind),
    /// Its tiles, and the table as they were dealt.
    Dealt(Box<Knowledge<'static>>),
    /// Its tiles, and the table as it was written.
    Placed(Box<Knowledge<'static>>),
}

impl Serialize for Private {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        #[serde(untagged)]
        enum Fields<'a> {
            Nothing {},
            Drawn { tile: Kind },
            Dealt { tiles: Bag, wall: usize, totals: [i32; 4], rules: RuleSet, table: TableRules },
            Placed { view: Box<View<'a>> },
        }
        let fields = match self {
            Private::Nothing => Fields::Nothing {},
            Private::Drawn(tile) => Fields::Drawn { tile: *tile },
            Private::Dealt(knowledge) => {
                let Knowledge { hand, board, .. } = &**knowledge;
                let (tiles, wall) = (hand.concealed().with(hand.flowers()), board.left.total());
                Fields::Dealt { tiles, wall, totals: board.totals, rules: board.terms.rules, table: board.terms.table }
            }
            Private::Placed(knowledge) => Fields::Placed { view: Box::new(knowledge.view()) },
        };
        fields.serialize(serializer)
    }
}

impl Event {
    /// Whether the seats hear of it. Of the answers to a tile they hear only the outcome: a meld or a win.
    pub fn is_public(&self) -> bool {
        !matches!(self.deed, Deed::Moved(choice) if !matches!(choice, Move::Discard { .. }))
    }

    /// What this seat hears of it, if anything.
    pub fn heard_by(&self, listener: Seat) -> Option<Heard> {
        let deed = match self.deed {
            _ if !self.is_public() => return None,
            Deed::Kong { how: how @ KongSort::Concealed, .. } if self.actor != Some(listener) => {
                Deed::Kong { tile: None, how }
            }
            ref deed => deed.clone(),
        };
        let private = match (&self.secret, &deed) {
            (Secret::Drawn(tile), Deed::Drew { seat, .. }) if *seat == listener => Private::Drawn(*tile),
            (Secret::Opening(opening), Deed::Position) => {
                Private::Placed(Knowledge::at_opening(opening, listener).into())
            }
            (Secret::Opening(opening), _) => Private::Dealt(Knowledge::at_opening(opening, listener).into()),
            _ => Private::Nothing,
        };
        Some(Heard { actor: self.actor, deed, private })
    }
}

impl Heard {
    /// An event that holds nothing private.
    pub const fn public(actor: Option<Seat>, deed: Deed) -> Heard {
        Heard { actor, deed, private: Private::Nothing }
    }
}

/// Why an event cannot follow from what a seat knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum Impossible {
    #[error("no hand has been dealt")]
    NoDeal,
    #[error("that seat cannot do that now")]
    OutOfTurn,
    #[error("that wall is empty")]
    EmptyWall,
    #[error("the tiles for that are not in the hand")]
    NotHeld,
    #[error("that is no meld that the seat could make")]
    NoMeld,
    #[error("there would be a fifth copy of a tile")]
    FifthCopy,
}

impl Knowledge<'_> {
    /// What a seat knows from its events alone. It cannot tell whether a stronger claim has already been made.
    pub fn from_events(events: impl IntoIterator<Item = Heard>) -> Result<Knowledge<'static>, Impossible> {
        let mut events = events.into_iter();
        let Some(Private::Dealt(mut knowledge) | Private::Placed(mut knowledge)) =
            events.next().map(|first| first.private)
        else {
            return Err(Impossible::NoDeal);
        };
        events.try_for_each(|heard| knowledge.hear(&heard))?;
        Ok(*knowledge)
    }

    /// Takes in the next event. One that is refused changes nothing.
    pub fn hear(&mut self, heard: &Heard) -> Result<(), Impossible> {
        if let Private::Dealt(fresh) | Private::Placed(fresh) = &heard.private {
            *self = (**fresh).clone();
            return Ok(());
        }
        self.check_order(heard)?;
        let (hand, mut board) = (self.hand_after_hearing(heard)?, self.board.clone().into_owned());
        board.hear(&heard.deed);

        // Counts stop at four, so a fifth copy shows as a tile that did not add to them.
        let shown = board.visible.len() - self.board.visible.len();
        let hidden = hand
            .melds()
            .iter()
            .filter(|meld| meld.is_concealed())
            .fold(hand.concealed(), |tiles, kong| tiles.plus(kong.tiles()));
        if shown != newly_shown(&heard.deed) || hidden.checked_plus(board.visible).is_err() {
            return Err(Impossible::FifthCopy);
        }
        let drawn = match (&heard.private, &heard.deed) {
            (Private::Drawn(tile), _) => {
                Some(*tile).filter(|tile| KindSet::PLAYING.contains(*tile) && !board.is_dealing)
            }
            (_, Deed::HandEnd(_) | Deed::GameEnd { .. }) => self.drawn,
            _ => None,
        };
        *self = Knowledge::at(board, self.seat, hand, drawn);
        Ok(())
    }

    fn check_order(&self, heard: &Heard) -> Result<(), Impossible> {
        let board = &self.board;
        let is_on_turn = heard.actor == Some(board.turn) && board.phase == Phase::Discard;
        let has_room = |seat: Seat| board.melds[seat].len() < 4;
        let require = |holds: bool, fault| if holds { Ok(()) } else { Err(fault) };
        match heard.deed {
            Deed::Drew { seat, .. } => require(board.left.of(seat) > 0, Impossible::EmptyWall),
            Deed::Moved(_) | Deed::Kong { .. } if !is_on_turn => Err(Impossible::OutOfTurn),
            Deed::Kong { how: KongSort::Concealed, .. } => require(has_room(board.turn), Impossible::NoMeld),
            Deed::Kong { tile, .. } => {
                let is_promotable = |meld: Meld| meld.kind() == MeldKind::Pung && Some(meld.tile()) == tile;
                require(board.exposed_of(board.turn).any(is_promotable), Impossible::NoMeld)
            }
            Deed::Claimed { seat, meld, tiles, tile, from } => {
                let may_claim = if meld == MeldKind::Chow { seat == from.next() } else { seat != from };
                let is_on_offer = board.phase == Phase::Claim && board.offered == Some(tile) && from == board.turn;
                require(may_claim && is_on_offer, Impossible::OutOfTurn)?;
                require(has_room(seat) && Meld::claimed(meld, tiles, tile, from).is_ok(), Impossible::NoMeld)
            }
            _ => Ok(()),
        }
    }

    fn hand_after_hearing(&self, heard: &Heard) -> Result<Hand, Impossible> {
        let (mut hand, is_own) = (self.hand, heard.actor == Some(self.seat));
        let changed = match (&heard.deed, &heard.private) {
            (_, &Private::Drawn(_)) if hand.total() > Hand::FULL => return Err(Impossible::OutOfTurn),
            (_, &Private::Drawn(tile)) if KindSet::PLAYING.contains(tile) => {
                return hand.with(tile).map_err(|_| Impossible::FifthCopy);
            }
            (_, &Private::Drawn(tile)) => {
                return hand.add_flower(tile).map(|()| hand).map_err(|_| Impossible::FifthCopy);
            }
            (Deed::Moved(_) | Deed::Kong { .. }, _) if is_own && hand.total() <= Hand::FULL => {
                return Err(Impossible::OutOfTurn);
            }
            (&Deed::Moved(Move::Discard { tile }), _) if is_own => hand.remove(tile),
            (&Deed::Kong { tile, how }, _) if is_own => {
                let tile = tile.ok_or(Impossible::NotHeld)?;
                if how == KongSort::Concealed { hand.concealed_kong(tile) } else { hand.promote_kong(tile) }.map(drop)
            }
            (&Deed::Claimed { seat, meld, tiles, tile, from }, _) if seat == self.seat => {
                hand.lay_down(Meld::claimed(meld, tiles, tile, from).map_err(|_| Impossible::NoMeld)?).map(drop)
            }
            _ => Ok(()),
        };
        changed.map(|()| hand).map_err(|_| Impossible::NotHeld)
    }

    /// What the seat would know once its own kong, pung or chow had stood; `None` for any other move.
    pub fn after_melding(&self, choice: Move) -> Option<Knowledge<'static>> {
        let hand = self.hand_after(choice)?;
        let deed = match choice {
            Move::Kong { tile: Some(tile) } => {
                let is_promoted = self.hand.exposed_pung_of(tile).is_some();
                Deed::Kong { tile: Some(tile), how: if is_promoted { KongSort::Promoted } else { KongSort::Concealed } }
            }
            _ => {
                let (meld, tile) = (hand.melds().last()?, self.board.offered?);
                Deed::Claimed { seat: self.seat, meld: meld.kind(), tiles: meld.tiles(), tile, from: self.board.turn }
            }
        };
        let mut after = self.clone().into_owned();
        after.hear(&Heard::public(Some(self.seat), deed)).ok().map(|()| after)
    }
}

/// How many tiles an event turns face up.
fn newly_shown(deed: &Deed) -> usize {
    match deed {
        Deed::Moved(Move::Discard { .. }) | Deed::Kong { how: KongSort::Promoted, .. } => 1,
        Deed::Claimed { meld, .. } => meld.size() - 1,
        _ => 0,
    }
}
