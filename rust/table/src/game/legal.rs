//! What a seat may do, from the board and its own hand. The referee and the seat itself both ask here.

use super::{Board, Legal, Phase, Refusal};
use mahjong::score::{By, Context, Tally, score};
use mahjong::{Hand, Kind, KindSet, MeldKind, Seat};

impl Board {
    /// Whether the next seat has nothing to draw.
    pub fn is_last_of_wall(&self) -> bool {
        self.left.of(self.turn.next()) == 0
    }

    fn allows_kong(&self, seat: Seat) -> bool {
        !self.is_last_of_wall() && self.left.of(seat) > 0
    }

    /// How a win would be made now.
    pub const fn way_to_win(&self) -> By {
        match self.phase {
            Phase::Claim => By::Discard,
            Phase::Rob => By::Rob,
            Phase::Discard | Phase::Finished => By::SelfDraw,
        }
    }

    /// What the seat's hand would score on a tile: the one just drawn, the one on offer, or one about to be offered.
    pub fn tally(&self, seat: Seat, hand: &Hand, tile: Option<Kind>, by: By) -> Option<Tally> {
        let is_drawn = by == By::SelfDraw;
        let hand = if is_drawn { *hand } else { hand.with(tile?).ok()? };
        let context = Context {
            by: Some(by),
            prevailing: Some(self.prevailing),
            seat: Some(self.wind_of(seat)),
            last_of_wall: self.is_last_of_wall(),
            last_tile: tile.is_some_and(|tile| self.visible.count(tile) == 3 + usize::from(self.offered.is_some())),
            replacement: self.replacement.filter(|_| is_drawn),
            rules: self.terms.rules,
            ..Context::default()
        };
        score(&hand, tile, &context).ok()?
    }

    /// The seat's win on the tile that it has drawn, or that is on offer.
    pub fn win(&self, seat: Seat, hand: &Hand, tile: Option<Kind>) -> Result<Tally, Refusal> {
        let tally =
            self.tally(seat, hand, tile, self.way_to_win()).filter(|_| !self.claimed_this_turn && !self.barred[seat]);
        let tally = tally.ok_or(Refusal::NotAWin)?;
        if tally.basic() >= self.terms.minimum { Ok(tally) } else { Err(Refusal::TooFewPoints) }
    }

    /// The discards and kongs of the seat on turn, and its win if it has one.
    pub(crate) fn moves_on_turn(&self, hand: &Hand, win: bool) -> Legal {
        let pungs = hand.melds().iter().filter(|meld| meld.kind() == MeldKind::Pung).map(|meld| meld.tile());
        let kongs = hand.concealed().at_least(4) | pungs.collect::<KindSet>() & hand.concealed().kinds();
        let may_kong = !kongs.is_empty() && !self.claimed_this_turn && self.allows_kong(self.turn);
        Legal { discards: hand.concealed().kinds(), kongs: kongs.when(may_kong), win, ..Legal::default() }
    }

    /// Another seat's answers to the tile on offer; none, not even a pass, if it has no use for it.
    pub(crate) fn answers(&self, seat: Seat, hand: &Hand, tile: Kind, win: bool) -> Legal {
        let may_meld = self.phase == Phase::Claim && !self.is_last_of_wall();
        let mut may = Legal { win, ..Legal::default() };
        may.pung = may_meld && hand.concealed().at_least(2).contains(tile);
        may.kong = may.pung && hand.concealed().at_least(3).contains(tile) && self.allows_kong(seat);
        if may_meld && seat == self.turn.next() {
            may.chows = hand.chow_shapes(tile).collect();
        }
        may.pass = may.win || may.pung || !may.chows.is_empty();
        may
    }

    /// What a seat with this hand could do now, if no other seat had answered first.
    pub fn legal(&self, seat: Seat, hand: &Hand, drawn: Option<Kind>) -> Legal {
        match self.offered {
            Some(tile) if seat != self.turn => self.answers(seat, hand, tile, self.win(seat, hand, Some(tile)).is_ok()),
            None if seat == self.turn && self.phase == Phase::Discard && hand.total() > Hand::FULL => {
                self.moves_on_turn(hand, self.win(seat, hand, drawn).is_ok())
            }
            _ => Legal::default(),
        }
    }
}
