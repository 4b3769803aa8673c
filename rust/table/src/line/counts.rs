//! The turn and the wall of a typed table: which pairs of them are possible, and what is assumed if one is left out.
//!
//! Every tile is in a hand, in the wall, or *spent*: in a pool, a bonus tile, or the fourth of a kong. A claimed
//! discard is in a hand again, so a seat's pool may be shorter than its turn.

use super::{Key, SituationError, Surroundings, TableFault};
use crate::game::{Board, Left};
use mahjong::tiles::{BONUS, TILES};
use mahjong::{Hand, MeldKind, Seat};

/// The discards that each seat is taken to have made, if nothing says how many.
const USUAL_TURN: usize = 6;
/// The tiles that are in no hand of 13.
const BEYOND_HANDS: usize = TILES - 4 * Hand::FULL;
/// The most melds of one seat, and of the other three.
const MELDS: usize = 4;
const RIVALS_MELDS: usize = 3 * MELDS;
/// How many tiles a claim can keep out of the pools: its own, and the discards of two seats that it skips.
const SPARED_BY_A_CLAIM: usize = 3;

/// What a table's lists add up to.
pub(super) struct Counts<'a> {
    table: &'a Surroundings,
    wall: Option<u8>,
    own_melds: usize,
    /// The tiles that are in the wall or in a pool, but for one on offer.
    room: usize,
    own_pool: usize,
    rivals_pools: usize,
}

impl<'a> Counts<'a> {
    pub fn of(table: &'a Surroundings, hand: &Hand, wall: Option<u8>, has_offer: bool) -> Counts<'a> {
        let rivals = || table.shown_rivals().map(|(_, laid)| laid);
        let melds = hand.melds().iter().chain(rivals().flat_map(|laid| &laid.melds));
        let kongs = melds.filter(|meld| meld.kind() == MeldKind::Kong).count();
        let aside = hand.flowers().len() + rivals().map(|laid| laid.flowers.len() + laid.face_down).sum::<usize>();
        let in_motion = hand.total().saturating_sub(Hand::FULL) + usize::from(has_offer);
        Counts {
            table,
            wall,
            own_melds: hand.melds().len(),
            room: BEYOND_HANDS.saturating_sub(kongs + aside + in_motion),
            own_pool: table.mine.as_ref().map_or(0, |mine| mine.pool().count()),
            rivals_pools: rivals().map(|laid| laid.pool().count()).sum(),
        }
    }

    fn own_listed(&self) -> Option<usize> {
        self.table.mine.as_ref().map(|mine| mine.discards.len())
    }

    fn turn(&self) -> Option<u8> {
        self.table.turn.or(self.table.turns.map(|turns| turns[0]))
    }

    /// The fewest tiles that the pools can hold once the seat has made so many discards.
    fn least_pooled(&self, turn: usize) -> usize {
        let shown_melds: usize = self.table.shown_rivals().map(|(_, laid)| laid.melds.len()).sum();
        let has_unknown_rival = self.table.rivals.iter().any(Option::is_none);

        // Each meld of a rival may have taken a discard. One that is not shown was followed by a discard of its own.
        let claims = shown_melds + if has_unknown_rival { self.own_melds } else { 0 };
        let by_lists = self.own_pool.max(turn.saturating_sub(claims)) + self.rivals_pools;
        // A rival's discard comes before each of the seat's turns but the first.
        let by_turns = turn.saturating_sub(RIVALS_MELDS) + turn.saturating_sub(1 + self.own_melds);
        let by_go_rounds = (4 * turn).saturating_sub(3 + SPARED_BY_A_CLAIM * (RIVALS_MELDS + self.own_melds));
        by_lists.max(by_turns).max(by_go_rounds)
    }

    /// Refuses discards, a turn and a wall that no game could have together.
    pub fn check(&self) -> Result<(), SituationError> {
        let refusal = SituationError::Table;
        let last_listed = self.table.shown_rivals().last().map_or(Key::Mine, |(key, _)| key);
        let unlisted = self.room.checked_sub(self.own_pool + self.rivals_pools);
        let (unlisted, wall) =
            (unlisted.ok_or(refusal(last_listed, TableFault::Discards))?, self.wall.map(usize::from));
        let Some(turn) = self.turn() else {
            let is_too_long = wall.is_some_and(|wall| wall > unlisted);
            return if is_too_long { Err(refusal(Key::Wall, TableFault::Wall(unlisted))) } else { Ok(()) };
        };

        let turns = usize::from(turn);
        if let Some(listed) = self.own_listed().filter(|listed| turns < *listed) {
            return Err(refusal(Key::Turn, TableFault::FewerThanListed(listed)));
        }
        let most = self.room.checked_sub(self.least_pooled(turns)).ok_or(refusal(Key::Turn, TableFault::Discards))?;
        let most_spent = 4 * turns + 3 + SPARED_BY_A_CLAIM * RIVALS_MELDS + BONUS + 4 * MELDS;
        let least = BEYOND_HANDS.saturating_sub(most_spent + 1);
        match wall {
            Some(wall) if wall > most => Err(refusal(Key::Wall, TableFault::WallAtTurn { most, turn })),
            Some(wall) if wall < least => Err(refusal(Key::Wall, TableFault::EarlyTurn { least, turn })),
            _ => Ok(()),
        }
    }

    /// How many discards the seat has made, and each seat whose discards are not listed.
    fn turn_or_guess(&self) -> usize {
        let by_wall = self.wall.map(|wall| self.room.saturating_sub(wall.into()) / 4);
        let by_rivals = self.table.shown_rivals().map(|(_, laid)| laid.discards.len()).filter(|count| *count > 0).max();
        let seen = self.table.seen.as_ref().map_or(0, |seen| seen.tiles().count());
        let guessed = by_wall.or(by_rivals).unwrap_or(USUAL_TURN.max(seen / 4)).min(self.room / 4);
        self.turn().map(usize::from).or(self.own_listed()).unwrap_or(guessed)
    }

    /// Sets the discards that are not listed and the tiles left, on a board that has those that are listed. Gives the
    /// settings that it had to assume.
    pub fn fill_in(&self, board: &mut Board, seat: Seat) -> Vec<Key> {
        let turn = self.turn_or_guess();
        for (place, owner) in seat.around().into_iter().enumerate() {
            let listed = board.discards_of(owner).count();
            let guess = if owner == seat || listed == 0 { turn } else { listed };
            let turns = self.table.turns.map_or(guess, |turns| turns[place].into());
            board.unlisted[owner] = turns.saturating_sub(listed) as u8;
        }
        let unlisted = self.room.saturating_sub(self.own_pool + self.rivals_pools);
        let guessed: usize = board.unlisted.into_iter().map(usize::from).sum();
        // The last tile of the wall scores, so a guess never empties it.
        let assumed = unlisted.saturating_sub(guessed).max(1).min(unlisted);
        board.left = match self.table.walls {
            Some(walls) => Left::Separate(Seat::ALL.map(|owner| walls[owner.turns_after(seat)])),
            None => Left::Shared(self.wall.unwrap_or(assumed as u8)),
        };
        let is_turn_given = self.turn().is_some() || self.table.mine.is_some();
        [(Key::Turn, is_turn_given), (Key::Wall, self.wall.is_some())]
            .into_iter()
            .filter(|(_, is_given)| !is_given)
            .map(|(key, _)| key)
            .collect()
    }
}
