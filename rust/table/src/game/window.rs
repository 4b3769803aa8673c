//! The claim window: a discard, or the tile added to a pung, is offered to the other seats.

use super::{Deed, Game, Legal, Move, Phase, Refusal, Table};
use mahjong::score::Replacement;
use mahjong::{Kind, KindSet, Meld, MeldKind, Seat};

/// A tile on offer.
#[derive(Clone, Copy, Debug)]
pub struct Window {
    /// The tile.
    pub tile: Kind,
    /// Whose it is.
    pub from: Seat,
    /// What each seat could answer when the window opened.
    pub may: [Legal; 4],
    /// What each has answered.
    pub answers: [Option<Move>; 4],
}

impl Window {
    /// How strong a claim is: a win beats a pung or kong, which beats a chow; of two wins, the nearer seat's.
    pub fn strength(&self, seat: Seat, claim: Move) -> usize {
        match claim {
            Move::Win => 7 - seat.turns_after(self.from),
            Move::Pung | Move::Kong { .. } => 2,
            Move::Chow { .. } => 1,
            Move::Pass | Move::Discard { .. } => 0,
        }
    }

    /// The answer that stands so far.
    pub fn strongest_answer(&self) -> Option<(Seat, Move)> {
        let answers = Seat::ALL.into_iter().filter_map(|seat| Some((seat, self.answers[seat]?)));
        answers.max_by_key(|&(seat, answer)| self.strength(seat, answer))
    }

    /// Whether the seat's answer could still change what happens.
    pub fn waits_on(&self, seat: Seat) -> bool {
        let may = &self.may[seat];
        let to_beat = || self.strongest_answer().map_or(0, |(seat, answer)| self.strength(seat, answer));
        let strongest_meld = if may.pung { Move::Pung } else { Move::Chow { tiles: [self.tile; 2] } };
        let can_beat = || self.strength(seat, if may.win { Move::Win } else { strongest_meld }) > to_beat();
        may.pass && self.answers[seat].is_none() && can_beat()
    }
}

impl Table {
    /// Why an answer that is not legal is not.
    fn objection(&self, window: &Window, seat: Seat, answer: Move) -> Refusal {
        match answer {
            Move::Discard { .. } | Move::Kong { tile: Some(_) } => Refusal::WrongPhase,
            _ if window.answers[seat].is_some() => Refusal::AlreadyAnswered,
            Move::Win if seat != window.from => self.win(seat, Some(window.tile)).err().unwrap_or(Refusal::CannotClaim),
            Move::Chow { tiles: [low, high] } if seat == window.from.next() && self.board.phase == Phase::Claim => {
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
    pub(super) fn offer(&mut self, tile: Kind) {
        let (from, table) = (self.table.board.turn, &mut self.table);
        let wanted = |seat: Seat| {
            let held = table.hands[seat].concealed();
            table.waits[seat] | held.claimable(seat == from.next())
        };
        let mut may = None;
        for seat in from.around().into_iter().skip(1).filter(|seat| wanted(*seat).contains(tile)) {
            let claims = table.board.answers(seat, &table.hands[seat], tile, table.win(seat, Some(tile)).is_ok());
            if claims.pass {
                may.get_or_insert([Legal::default(); 4])[seat] = claims;
            }
        }
        table.drawn = None;
        match may {
            Some(may) => table.window = Some(Window { tile, from, may, answers: [None; 4] }),
            None => self.play_on(from),
        }
    }

    fn play_on(&mut self, from: Seat) {
        self.table.window = None;
        if self.table.board.phase == Phase::Rob {
            self.start_turn(from, Some(Replacement::Kong))
        } else {
            self.start_turn(from.next(), None)
        }
    }

    pub(super) fn answer(&mut self, mut window: Window, seat: Seat, answer: Move) -> Result<(), Refusal> {
        let may = &window.may[seat];
        let is_legal = answer == Move::Pass || may.allows(answer);
        if !window.waits_on(seat) || !(is_legal || self.judge_allows(&window, seat, answer)) {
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

    /// Botzone's judge lets a seat whose own wall is empty claim a kong, which draws the hand.
    fn judge_allows(&self, window: &Window, seat: Seat, answer: Move) -> bool {
        let holds_three = self.table.hands[seat].concealed().at_least(3).contains(window.tile);
        self.setup.follows_the_judge() && answer == Move::Kong { tile: None } && window.may[seat].pung && holds_three
    }

    fn close(&mut self, window: &Window) {
        let &Window { tile, from, .. } = window;
        let Some((seat, claim)) = window.strongest_answer().filter(|(_, answer)| *answer != Move::Pass) else {
            return self.play_on(from);
        };
        let table = &mut self.table;
        let meld = match claim {
            Move::Chow { tiles } => table.hands[seat].claim_chow(tile, tiles, Some(from)),
            Move::Pung => table.hands[seat].claim_pung(tile, Some(from)),
            Move::Kong { .. } => table.hands[seat].claim_kong(tile, Some(from)),
            _ => {
                let tally = table
                    .board
                    .tally(seat, &table.hands[seat], Some(tile), table.board.way_to_win())
                    .expect("the win is legal");
                return self.end_hand(Some((seat, tally)));
            }
        };
        let meld = meld.expect("the claim is legal");
        table.window = None;
        table.waits[seat] = table.waits_of(seat);
        self.report(Deed::Claimed { seat, meld: meld.kind(), tiles: meld.tiles(), tile, from });
        if meld.kind() == MeldKind::Kong {
            self.start_turn(seat, Some(Replacement::Kong));
        }
    }
}
