//! The turn and the wall of a sketch: which pairs of them are possible, and what is assumed if one is left out.
//!
//! Every tile is in a hand, in the wall, or *spent*: in a pool, a bonus tile, or the fourth of a kong. A claimed
//! discard is in a hand again, so a seat's pool may be shorter than its turn.

use super::{Part, Side, Sketch, SketchError, SketchFault};
use crate::game::{Board, Left};
use mahjong::tiles::{BONUS, TILES};
use mahjong::{Hand, MeldKind, Named, Seat};

/// The discards that each seat is taken to have made, if nothing says how many.
const USUAL_TURN: usize = 6;
/// The tiles that are in no hand of 13.
const BEYOND_HANDS: usize = TILES - 4 * Hand::FULL;
/// The most melds of one seat, and of the other three.
const MELDS: usize = 4;
const RIVALS_MELDS: usize = 3 * MELDS;
/// How many tiles a claim can keep out of the pools: its own, and the discards of two seats that it skips.
const SPARED_BY_A_CLAIM: usize = 3;

impl Sketch {
    /// The tiles that are in the wall or in a pool, but for one on offer.
    fn room(&self, hand: &Hand) -> usize {
        let melds = hand.melds().iter().chain(self.rivals().flat_map(|(.., laid)| &laid.melds));
        let kongs = melds.filter(|meld| meld.kind() == MeldKind::Kong).count();
        let flowers = hand.flowers().len() + self.rivals().map(|(.., laid)| laid.flowers.len()).sum::<usize>();
        let in_motion = hand.total().saturating_sub(Hand::FULL) + usize::from(self.offer.is_some());
        BEYOND_HANDS.saturating_sub(kongs + flowers + in_motion)
    }

    fn own_listed(&self) -> usize {
        self.mine.as_ref().map_or(0, Vec::len)
    }

    fn rivals_listed(&self) -> usize {
        self.rivals().map(|(.., laid)| laid.discards.len()).sum()
    }

    /// The fewest tiles that the pools can hold once the seat has made so many discards.
    fn least_pooled(&self, hand: &Hand, turn: usize) -> usize {
        let own_melds = hand.melds().len();
        let shown_melds: usize = self.rivals().map(|(.., laid)| laid.melds.len()).sum();
        let has_unknown_rival = self.rivals().count() < Side::ALL.len();

        // Each meld of a rival may have taken a discard. One that is not shown was followed by a discard of its own.
        let claims = shown_melds + if has_unknown_rival { own_melds } else { 0 };
        let by_lists = self.own_listed().max(turn.saturating_sub(claims)) + self.rivals_listed();
        // A rival's discard comes before each of the seat's turns but the first.
        let by_turns = turn.saturating_sub(RIVALS_MELDS) + turn.saturating_sub(1 + own_melds);
        let by_go_rounds = (4 * turn).saturating_sub(3 + SPARED_BY_A_CLAIM * (RIVALS_MELDS + own_melds));
        by_lists.max(by_turns).max(by_go_rounds)
    }

    /// Refuses discards, a turn and a wall that no game could have together.
    pub fn check_counts(&self, hand: &Hand) -> Result<(), SketchError> {
        let (room, listed) = (self.room(hand), self.own_listed() + self.rivals_listed());
        let last_listed = self.rivals().last().map_or(Part::Mine, |(part, ..)| part);
        let unlisted = room.checked_sub(listed).ok_or(last_listed.has(SketchFault::Discards))?;
        let wall = self.wall.map(usize::from);
        let Some(turn) = self.turn else {
            let is_too_long = wall.is_some_and(|wall| wall > unlisted);
            return if is_too_long { Err(Part::Wall.has(SketchFault::Wall(unlisted))) } else { Ok(()) };
        };

        let turns = usize::from(turn);
        if turns < self.own_listed() {
            return Err(Part::Turn.has(SketchFault::FewerThanListed(self.own_listed())));
        }
        let most = room.checked_sub(self.least_pooled(hand, turns)).ok_or(Part::Turn.has(SketchFault::Discards))?;
        let most_spent = 4 * turns + 3 + SPARED_BY_A_CLAIM * RIVALS_MELDS + BONUS + 4 * MELDS;
        let least = BEYOND_HANDS.saturating_sub(most_spent + 1);
        match wall {
            Some(wall) if wall > most => Err(Part::Wall.has(SketchFault::WallAtTurn { most, turn })),
            Some(wall) if wall < least => Err(Part::Wall.has(SketchFault::EarlyTurn { least, turn })),
            _ => Ok(()),
        }
    }

    /// How many discards the seat has made, and each seat whose discards are not listed.
    fn turn_or_guess(&self, room: usize) -> usize {
        let by_wall = self.wall.map(|wall| room.saturating_sub(wall.into()) / 4);
        let by_rivals = self.rivals().map(|(.., laid)| laid.discards.len()).filter(|count| *count > 0).max();
        let guessed = by_wall.or(by_rivals).unwrap_or(USUAL_TURN.max(self.seen.len() / 4)).min(room / 4);
        self.turn.map(usize::from).or(self.mine.as_ref().map(Vec::len)).unwrap_or(guessed)
    }

    /// Sets the discards that are not listed, and the tiles left.
    pub(super) fn fill_in_counts(&self, board: &mut Board, hand: &Hand) {
        let (seat, room) = (Seat::from(self.seat), self.room(hand));
        let turn = self.turn_or_guess(room);
        board.unlisted[seat] = (turn - self.own_listed()) as u8;
        for (side, laid) in Side::ALL.iter().zip(&self.rivals) {
            let is_listed = laid.as_ref().is_some_and(|laid| !laid.discards.is_empty());
            board.unlisted[side.of(seat)] = if is_listed { 0 } else { turn as u8 };
        }
        let unlisted = room.saturating_sub(self.own_listed() + self.rivals_listed());
        let guessed: usize = board.unlisted.into_iter().map(usize::from).sum();
        // The last tile of the wall scores, so a guess never empties it.
        let assumed = unlisted.saturating_sub(guessed).max(1).min(unlisted);
        board.left = Left::Shared(self.wall.unwrap_or(assumed as u8));
    }
}
