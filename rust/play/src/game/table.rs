//! The tiles of one hand in play, and what a win on them would score.

use super::wall::Walls;
use super::window::Window;
use super::{End, Refusal};
use mahjong::score::{By, Context, Replacement, RuleSet, Tally, score};
use mahjong::shanten::Analysis;
use mahjong::{Bag, Hand, Kind, KindSet, Seat, Wind};

/// The tile that the seat on turn has just drawn.
#[derive(Clone, Copy, Debug)]
pub struct Drawn {
    /// The tile.
    pub tile: Kind,
    /// What it replaced, if it came from the back.
    pub replacement: Option<Replacement>,
}

impl Drawn {
    /// The end of the wall that it came from.
    pub const fn end(self) -> End {
        if self.replacement.is_some() { End::Back } else { End::Front }
    }
}

/// One hand in play.
#[derive(Clone, Debug)]
pub struct Table {
    /// Each seat's tiles.
    pub hands: [Hand; 4],
    /// Each seat's discards that nobody claimed, oldest first.
    pub pools: [Vec<Kind>; 4],
    /// The tiles of the pools and the exposed melds.
    pub visible: Bag,
    /// The seat that is to move, or whose tile is being offered.
    pub turn: Seat,
    /// The seat that is east.
    pub dealer: Seat,
    /// The round's wind.
    pub prevailing: Wind,
    /// The tile just drawn.
    pub drawn: Option<Drawn>,
    /// Whether the turn was reached by a chow or a pung.
    pub claimed_this_turn: bool,
    /// The tile on offer, and the answers so far.
    pub window: Option<Window>,
    pub(super) rules: RuleSet,
    pub(super) walls: Walls,
    /// The kinds that complete each hand as it stood after its last discard, so that most tiles need no scoring.
    pub(super) waits: [KindSet; 4],
}

impl Table {
    pub(super) fn new(hands: [Hand; 4], walls: Walls, dealer: Seat, prevailing: Wind, rules: RuleSet) -> Table {
        Table {
            hands,
            pools: std::array::from_fn(|_| Vec::with_capacity(32)),
            visible: Bag::EMPTY,
            turn: dealer,
            dealer,
            prevailing,
            drawn: None,
            claimed_this_turn: false,
            window: None,
            rules,
            walls,
            waits: [KindSet::EMPTY; 4],
        }
    }

    /// A seat's wind.
    pub fn wind_of(&self, seat: Seat) -> Wind {
        Seat::ALL[seat.turns_after(self.dealer)].into()
    }

    /// The wall from which the seat on turn draws.
    pub fn wall(&self) -> &super::Wall {
        self.walls.of(self.turn)
    }

    /// How many tiles are left to draw.
    pub fn tiles_left(&self) -> usize {
        self.walls.all().iter().map(|wall| wall.remaining().len()).sum()
    }

    /// The tiles of the pools and the exposed melds, counted afresh.
    pub(super) fn count_visible(&self) -> Bag {
        let exposed =
            self.hands.iter().flat_map(Hand::melds).filter(|meld| !meld.is_concealed()).map(|meld| meld.tiles());
        self.pools
            .iter()
            .flatten()
            .fold(exposed.fold(Bag::EMPTY, Bag::plus), |tiles, tile| tiles.with(KindSet::of(*tile)))
    }

    pub(super) fn waits_of(&self, seat: Seat) -> KindSet {
        Analysis::of(&self.hands[seat]).map_or(KindSet::EMPTY, |analysis| analysis.waits())
    }

    /// Whether the next seat has nothing to draw.
    pub(super) fn is_last_of_wall(&self) -> bool {
        self.walls.is_empty_for(self.turn.next())
    }

    pub(super) fn allows_kong(&self, seat: Seat) -> bool {
        !self.is_last_of_wall() && !self.walls.is_empty_for(seat)
    }

    /// What the seat would score on a tile: the one just drawn, the one on offer, or one about to be offered.
    pub fn tally(&self, seat: Seat, tile: Option<Kind>, by: By) -> Option<Tally> {
        let is_drawn = by == By::SelfDraw;
        let hand = if is_drawn { self.hands[seat] } else { self.hands[seat].with(tile?).ok()? };
        let context = Context {
            by: Some(by),
            prevailing: Some(self.prevailing),
            seat: Some(self.wind_of(seat)),
            last_of_wall: self.is_last_of_wall(),
            last_tile: tile.is_some_and(|tile| self.visible.count(tile) == 3 + usize::from(self.window.is_some())),
            replacement: self.drawn.filter(|_| is_drawn).and_then(|drawn| drawn.replacement),
            rules: self.rules,
            ..Context::default()
        };
        score(&hand, tile, &context).ok()?
    }

    /// The same, if it is a legal win.
    pub(super) fn win(&self, seat: Seat, tile: Option<Kind>, by: By) -> Result<Tally, Refusal> {
        if tile.is_some_and(|tile| !self.waits[seat].contains(tile)) {
            return Err(Refusal::NotAWin);
        }
        let tally = self.tally(seat, tile, by).ok_or(Refusal::NotAWin)?;
        if tally.minimum_met() { Ok(tally) } else { Err(Refusal::TooFewPoints) }
    }
}
