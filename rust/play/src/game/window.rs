//! The claim window: a discard, or the tile added to a pung, is offered to the other seats.

use super::{Deed, Game, Legal, Move, Refusal, Table};
use mahjong::score::{By, Replacement};
use mahjong::{Kind, KindSet, Meld, MeldKind, Seat};

/// A tile on offer.
#[derive(Clone, Copy, Debug)]
pub struct Window {
    /// The tile.
    pub tile: Kind,
    /// Whose it is.
    pub from: Seat,
    /// How a win on it would be made.
    pub by: By,
    /// What each seat could answer when the window opened.
    pub may: [Legal; 4],
    /// What each has answered.
    pub answers: [Option<Move>; 4],
}

impl Window {
    /// How strong a claim is: a win beats a pung or kong, which beats a chow; of two wins, the nearer seat's.
    pub(crate) fn strength(&self, seat: Seat, claim: Move) -> usize {
        match claim {
            Move::Win => 7 - seat.turns_after(self.from),
            Move::Pung | Move::Kong { .. } => 2,
            Move::Chow { .. } => 1,
            Move::Pass | Move::Discard { .. } => 0,
        }
    }

    fn strongest_answer(&self) -> Option<(Seat, Move)> {
        let answers = Seat::ALL.into_iter().filter_map(|seat| Some((seat, self.answers[seat]?)));
        answers.max_by_key(|&(seat, answer)| self.strength(seat, answer))
    }

    /// Whether the seat's answer could still change what happens.
    pub(super) fn waits_on(&self, seat: Seat) -> bool {
        let may = &self.may[seat];
        let to_beat = || self.strongest_answer().map_or(0, |(seat, answer)| self.strength(seat, answer));
        let best = || if may.win { self.strength(seat, Move::Win) } else { 1 + usize::from(may.pung) };
        may.pass && self.answers[seat].is_none() && best() > to_beat()
    }
}

impl Table {
    /// What a seat could claim, before the tile is counted as visible.
    fn claims(&self, seat: Seat, tile: Kind, by: By) -> Legal {
        let (hand, may_meld) = (&self.hands[seat], by == By::Discard && !self.is_last_of_wall());
        let mut may = Legal { win: self.win(seat, Some(tile), by).is_ok(), ..Legal::default() };
        may.pung = may_meld && hand.concealed().at_least(2).contains(tile);
        may.kong = may.pung && hand.concealed().at_least(3).contains(tile) && self.allows_kong(seat);
        if may_meld && seat == self.turn.next() {
            may.chows = hand.chow_shapes(tile).collect();
        }
        may.pass = may.win || may.pung || !may.chows.is_empty();
        may
    }

    /// Why an answer that is not legal is not.
    fn objection(&self, window: &Window, seat: Seat, answer: Move) -> Refusal {
        match answer {
            Move::Discard { .. } | Move::Kong { tile: Some(_) } => Refusal::WrongPhase,
            _ if window.answers[seat].is_some() => Refusal::AlreadyAnswered,
            Move::Win if seat != window.from => {
                self.win(seat, Some(window.tile), window.by).err().unwrap_or(Refusal::CannotClaim)
            }
            Move::Chow { tiles: [low, high] } if seat == window.from.next() && window.by == By::Discard => {
                match Meld::new(MeldKind::Chow, &[window.tile, low, high]) {
                    Err(_) => Refusal::NotAMeld,
                    Ok(_) if KindSet::from_iter([low, high]).is_within(self.hands[seat].concealed().kinds()) => {
                        Refusal::CannotClaim
                    }
                    Ok(_) => Refusal::TileNotHeld,
                }
            }
            _ => Refusal::CannotClaim,
        }
    }
}

impl Game {
    /// Offers the tile of the seat on turn, or plays on if nobody can use it.
    pub(super) fn offer(&mut self, tile: Kind, by: By) {
        let (from, table) = (self.table.turn, &mut self.table);
        let wanted = |seat: Seat| {
            let held = table.hands[seat].concealed();
            table.waits[seat] | held.at_least(2) | held.kinds().chow_fillers().when(seat == from.next())
        };
        let mut may = None;
        for seat in from.around().into_iter().skip(1).filter(|seat| wanted(*seat).contains(tile)) {
            let claims = table.claims(seat, tile, by);
            if claims.pass {
                may.get_or_insert([Legal::default(); 4])[seat] = claims;
            }
        }
        (table.visible, table.drawn, table.claimed_this_turn) = (table.visible.with(KindSet::of(tile)), None, false);
        match may {
            Some(may) => table.window = Some(Window { tile, from, by, may, answers: [None; 4] }),
            None => self.play_on(from, by),
        }
    }

    fn play_on(&mut self, from: Seat, by: By) {
        self.table.window = None;
        if by == By::Rob { self.start_turn(from, Some(Replacement::Kong)) } else { self.start_turn(from.next(), None) }
    }

    pub(super) fn answer(&mut self, mut window: Window, seat: Seat, answer: Move) -> Result<(), Refusal> {
        let may = &window.may[seat];
        if !window.waits_on(seat) || !(answer == Move::Pass || may.moves().any(|legal| legal == answer)) {
            return Err(self.table.objection(&window, seat, answer));
        }
        window.answers[seat] = Some(answer);
        self.announce(seat, Deed::Moved(answer));
        if Seat::ALL.into_iter().any(|seat| window.waits_on(seat)) {
            self.table.window = Some(window);
        } else {
            self.close(&window);
        }
        Ok(())
    }

    fn close(&mut self, window: &Window) {
        let &Window { tile, from, by, .. } = window;
        let Some((seat, claim)) = window.strongest_answer().filter(|(_, answer)| *answer != Move::Pass) else {
            return self.play_on(from, by);
        };
        let table = &mut self.table;
        let meld = match claim {
            Move::Chow { tiles } => table.hands[seat].claim_chow(tile, tiles, Some(from)),
            Move::Pung => table.hands[seat].claim_pung(tile, Some(from)),
            Move::Kong { .. } => table.hands[seat].claim_kong(tile, Some(from)),
            _ => {
                let tally = table.win(seat, Some(tile), by).expect("the win is legal");
                return self.end_hand(Some((seat, tally)));
            }
        };
        let meld = meld.expect("the claim is legal");
        table.pools[from].pop();
        table.visible = table.visible.without(KindSet::of(tile)).plus(meld.tiles());
        (table.window, table.turn, table.claimed_this_turn) = (None, seat, true);
        table.waits[seat] = table.waits_of(seat);
        self.report(Deed::Claimed { seat, meld: meld.kind(), tiles: meld.tiles(), tile, from });
        if meld.kind() == MeldKind::Kong {
            self.start_turn(seat, Some(Replacement::Kong));
        }
    }
}
