//! What every seat can see of one hand, kept up to date by the public events alone.

use super::{Deed, End, KongSort, Move, Phase, Terms};
use mahjong::score::Replacement;
use mahjong::{Bag, Kind, KindSet, Meld, MeldKind, Seat, Wind};
use tinyvec::ArrayVec;

/// A discard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Thrown {
    /// Who threw it.
    pub seat: Seat,
    /// The tile.
    pub tile: Kind,
    /// Whether it has gone into a meld.
    pub is_claimed: bool,
}

/// A meld as the other seats see it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Shown {
    /// Face up.
    Exposed(Meld),
    /// Four tiles face down.
    #[default]
    HiddenKong,
}

impl From<Meld> for Shown {
    fn from(meld: Meld) -> Shown {
        if meld.is_concealed() { Shown::HiddenKong } else { Shown::Exposed(meld) }
    }
}

/// How many tiles are left to draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Left {
    /// In the one wall.
    Shared(u8),
    /// In each seat's own.
    Separate([u8; 4]),
}

impl Default for Left {
    fn default() -> Left {
        Left::Shared(0)
    }
}

impl Left {
    /// In all.
    pub fn total(self) -> usize {
        match self {
            Left::Shared(tiles) => tiles.into(),
            Left::Separate(walls) => walls.into_iter().map(usize::from).sum(),
        }
    }

    /// In the wall from which this seat draws.
    pub fn of(mut self, seat: Seat) -> u8 {
        *self.wall_of(seat)
    }

    /// What is left after this seat draws; `None` if it cannot.
    pub fn after_draw(mut self, seat: Seat) -> Option<Left> {
        *self.wall_of(seat) = self.of(seat).checked_sub(1)?;
        Some(self)
    }

    fn wall_of(&mut self, seat: Seat) -> &mut u8 {
        match self {
            Left::Shared(tiles) => tiles,
            Left::Separate(walls) => &mut walls[seat],
        }
    }
}

/// The public part of a hand in play. It holds no concealed tile, so any seat may be given it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Board {
    /// What game is being played.
    pub terms: Terms,
    /// The number of the hand, from 1.
    pub hand_no: u8,
    /// Each seat's points.
    pub totals: [i32; 4],
    /// The moves of the game that everybody saw: no pass, and no claim that lost.
    pub moves: usize,
    /// The seat that is east.
    pub dealer: Seat,
    /// The round's wind.
    pub prevailing: Wind,
    /// The seat that is to move, or whose tile is on offer.
    pub turn: Seat,
    /// What the table is waiting for.
    pub phase: Phase,
    /// The tile on offer.
    pub offered: Option<Kind>,
    /// Every discard, oldest first.
    pub discards: Vec<Thrown>,
    /// How many more discards each seat has made, at a table that is only partly described.
    pub unlisted: [u8; 4],
    /// Each seat's melds, in the order made.
    pub melds: [ArrayVec<[Shown; 4]>; 4],
    /// Each seat's bonus tiles.
    pub flowers: [KindSet; 4],
    /// The tiles of the pools and the exposed melds.
    pub visible: Bag,
    /// The tiles left to draw.
    pub left: Left,
    /// Whether the turn was reached by a chow or a pung.
    pub claimed_this_turn: bool,
    /// What the latest draw of this turn replaced, or the next one will.
    pub replacement: Option<Replacement>,
    /// Whether draws only replace the bonus tiles of the deal, and so start no turn.
    pub is_dealing: bool,
    /// Which seats have called a false win, and so can no longer win this hand.
    pub barred: [bool; 4],
}

impl Board {
    /// Whether this hand settles the places of a game of several hands.
    pub fn decides_places(&self) -> bool {
        self.hand_no == self.terms.last_hand && self.hand_no > 1
    }

    /// A seat's wind.
    pub fn wind_of(&self, seat: Seat) -> Wind {
        Seat::ALL[seat.turns_after(self.dealer)].into()
    }

    /// The number of the round, from 1.
    pub const fn round(&self) -> u8 {
        self.prevailing as u8 + 1
    }

    /// A seat's discards, oldest first.
    pub fn discards_of(&self, seat: Seat) -> impl DoubleEndedIterator<Item = &Thrown> {
        self.discards.iter().filter(move |thrown| thrown.seat == seat)
    }

    /// How many discards a seat has made.
    pub fn turns_of(&self, seat: Seat) -> usize {
        self.discards_of(seat).count() + usize::from(self.unlisted[seat])
    }

    /// A seat's discards that nobody claimed, oldest first.
    pub fn pool_of(&self, seat: Seat) -> Vec<Kind> {
        self.discards_of(seat).filter(|thrown| !thrown.is_claimed).map(|thrown| thrown.tile).collect()
    }

    /// A seat's melds that lie face up.
    pub fn exposed_of(&self, seat: Seat) -> impl Iterator<Item = Meld> + Clone {
        self.melds[seat].iter().filter_map(|shown| if let Shown::Exposed(meld) = shown { Some(*meld) } else { None })
    }

    /// Lays out each seat's discards, taking turns so that `last` threw the latest.
    pub fn set_discards(&mut self, mut by_seat: [Vec<Thrown>; 4], last: Seat) {
        self.discards.clear();
        let mut seat = last;
        while by_seat.iter().any(|discards| !discards.is_empty()) {
            self.discards.extend(by_seat[seat].pop());
            seat = seat.previous();
        }
        self.discards.reverse();
    }

    /// The tiles of the pools and the exposed melds, counted afresh.
    pub(crate) fn count_visible(&self) -> Bag {
        let melded = Seat::ALL.into_iter().flat_map(|seat| self.exposed_of(seat)).map(Meld::tiles);
        let pooled = self.discards.iter().filter(|thrown| !thrown.is_claimed);
        pooled.fold(melded.fold(Bag::EMPTY, Bag::plus), |tiles, thrown| tiles.with(KindSet::of(thrown.tile)))
    }

    /// Takes in an event that can happen here.
    pub fn hear(&mut self, deed: &Deed) {
        match *deed {
            Deed::Drew { seat, from } => self.see_draw(seat, from),
            Deed::Flower { seat, tile } => {
                self.flowers[seat] |= KindSet::of(tile);
                self.replacement = Some(Replacement::Flower).filter(|_| !self.is_dealing);
            }
            Deed::Moved(Move::Discard { tile }) => {
                self.discards.push(Thrown { seat: self.turn, tile, is_claimed: false });
                self.see_move(None);
                self.see_offer(tile, Phase::Claim);
            }
            Deed::Kong { tile, how } => self.see_kong(tile.filter(|_| how == KongSort::Promoted)),
            Deed::Claimed { seat, meld, tiles, tile, from } => {
                self.see_claim(seat, Meld::claimed(meld, tiles, tile, from).expect("a claim makes a meld"), tile);
            }
            Deed::HandEnd(ref end) => {
                self.moves += usize::from(end.winner.is_some());
                (self.totals, self.phase, self.offered) = (end.totals, Phase::Finished, None);
            }
            Deed::Deal { .. } | Deed::Position | Deed::GameEnd { .. } | Deed::Moved(_) => {}
        }
    }

    fn see_draw(&mut self, seat: Seat, from: End) {
        *self.left.wall_of(seat) -= 1;
        if !self.is_dealing {
            (self.turn, self.phase, self.offered, self.claimed_this_turn) = (seat, Phase::Discard, None, false);
            self.replacement = self.replacement.filter(|_| from == End::Back);
        }
    }

    fn see_move(&mut self, replacement: Option<Replacement>) {
        self.moves += 1;
        (self.replacement, self.claimed_this_turn, self.is_dealing) = (replacement, false, false);
    }

    fn see_offer(&mut self, tile: Kind, phase: Phase) {
        (self.offered, self.phase) = (Some(tile), phase);
        self.visible = self.visible.with(KindSet::of(tile));
    }

    fn see_kong(&mut self, promoted: Option<Kind>) {
        self.see_move(Some(Replacement::Kong));
        let Some(tile) = promoted else { return self.melds[self.turn].push(Shown::HiddenKong) };
        self.promote(tile);
        self.see_offer(tile, Phase::Rob);
    }

    /// Makes a kong of the pung of this tile that the seat on turn shows.
    pub(crate) fn promote(&mut self, tile: Kind) {
        for shown in &mut self.melds[self.turn] {
            match shown {
                Shown::Exposed(pung) if pung.tile() == tile => *pung = pung.promote().unwrap_or(*pung),
                _ => {}
            }
        }
    }

    fn see_claim(&mut self, seat: Seat, meld: Meld, tile: Kind) {
        let is_kong = meld.kind() == MeldKind::Kong;
        self.see_move(is_kong.then_some(Replacement::Kong));
        if let Some(last) = self.discards.last_mut() {
            last.is_claimed = true;
        }
        self.melds[seat].push(Shown::Exposed(meld));
        self.visible = self.visible.without(KindSet::of(tile)).plus(meld.tiles());
        (self.turn, self.phase, self.offered, self.claimed_this_turn) = (seat, Phase::Discard, None, !is_kong);
    }
}
