//! How a game begins: its seed, and perhaps a table written by hand.

use super::wall::{Seed, Wall, WallError, Walls};
use super::{Drawn, Table};
use mahjong::score::RuleSet;
use mahjong::score::result::{HANDS, TOTAL_LIMIT};
use mahjong::tiles::TooMany;
use mahjong::{Bag, Hand, Kind, KindSet, Seat, Wind};
use serde::{Deserialize, Serialize};

/// Everything that a game depends on but its moves.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Setup {
    /// The source of every wall.
    #[serde(rename = "seed_hex")]
    pub seed: Seed,
    /// The first hand to play, from 1 to 16.
    pub hand_no: u8,
    /// The totals before it.
    pub totals: [i32; 4],
    /// Whose scoring applies.
    pub rules: RuleSet,
    /// The table of the first hand, in place of a deal.
    pub position: Option<Position>,
}

/// A table written by hand.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Position {
    /// Each seat's tiles. If the seat on turn has 13, it takes `drawn`, or else draws.
    pub hands: [Hand; 4],
    /// The wall, front first.
    pub wall: Vec<Kind>,
    /// Botzone's way: a wall for each seat, in place of `wall`, and a game of this one hand.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub own_walls: Option<[Vec<Kind>; 4]>,
    /// Each seat's discards.
    pub pools: [Vec<Kind>; 4],
    /// The seat to move; by default the dealer.
    pub turn: Option<Seat>,
    /// By default, the seat that the hand's number gives.
    pub dealer: Option<Seat>,
    /// The tile that the seat on turn has just drawn.
    pub drawn: Option<Kind>,
    /// Whether the turn was reached by a chow or a pung.
    pub claimed_this_turn: bool,
}

/// Why a game cannot begin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum SetupError {
    #[error("hand_no must be from 1 to {HANDS}")]
    HandNumber,
    #[error("a total must be within {TOTAL_LIMIT} of zero")]
    Total,
    #[error("the position has {0}")]
    TooMany(#[from] TooMany),
    #[error(transparent)]
    Wall(#[from] WallError),
    #[error("seat {seat} has {found} tiles; the seat on turn has 13 or 14, and the others 13")]
    Size { seat: Seat, found: usize },
    #[error("the seat on turn cannot have drawn {0}")]
    Drawn(Kind),
    #[error("claimed_this_turn needs 14 tiles, and no drawn tile")]
    Claimed,
    #[error("the bonus tile {0} cannot be in a pool")]
    BonusInPool(Kind),
}

impl Setup {
    /// A whole game from this seed, under the default rules.
    pub fn new(seed: Seed) -> Setup {
        Setup { seed, hand_no: 1, totals: [0; 4], rules: RuleSet::default(), position: None }
    }

    pub(super) fn check(&self) -> Result<(), SetupError> {
        if !(1..=HANDS).contains(&self.hand_no) {
            return Err(SetupError::HandNumber);
        }
        if self.totals.iter().all(|total| (-TOTAL_LIMIT..=TOTAL_LIMIT).contains(total)) {
            Ok(())
        } else {
            Err(SetupError::Total)
        }
    }

    /// The table of a hand as it is dealt, before bonus tiles are replaced.
    pub(super) fn deal(&self, hand_no: u8) -> Table {
        let (dealer, mut wall) = (dealer_of(hand_no), Wall::shuffled(&self.seed, hand_no.into()));
        let hands = wall.deal(dealer).expect("a whole wall can be dealt").map(Hand::from_bag);
        Table::new(hands, Walls::Shared(wall), dealer, prevailing_of(hand_no), self.rules)
    }

    pub(super) fn lay_out(&self, position: &Position) -> Result<Table, SetupError> {
        let written = |tiles: &Vec<Kind>| Wall::written(tiles.clone(), Some(self.seed.clone()), self.hand_no.into());
        let walls = match &position.own_walls {
            Some([a, b, c, d]) => Walls::Separate(Box::new([written(a)?, written(b)?, written(c)?, written(d)?])),
            None => Walls::Shared(written(&position.wall)?),
        };
        let dealer = position.dealer.unwrap_or(dealer_of(self.hand_no));
        let mut table = Table::new(position.hands, walls, dealer, prevailing_of(self.hand_no), self.rules);
        (table.turn, table.claimed_this_turn) = (position.turn.unwrap_or(dealer), position.claimed_this_turn);
        table.pools.clone_from(&position.pools);
        for seat in Seat::ALL {
            let found = table.hands[seat].total();
            if !(Hand::FULL..=Hand::FULL + usize::from(seat == table.turn)).contains(&found) {
                return Err(SetupError::Size { seat, found });
            }
        }
        if let Some(tile) = position.drawn {
            let hand = &mut table.hands[table.turn];
            if hand.total() > Hand::FULL {
                hand.remove(tile).map_err(|_| SetupError::Drawn(tile))?;
            }
            table.drawn = Some(Drawn { tile, replacement: None });
        }
        table.waits = Seat::ALL.map(|seat| table.waits_of(seat));
        if let Some(tile) = position.drawn {
            table.hands[table.turn].add(tile).map_err(|_| SetupError::Drawn(tile))?;
        }
        if table.claimed_this_turn && (table.drawn.is_some() || table.hands[table.turn].total() == Hand::FULL) {
            return Err(SetupError::Claimed);
        }
        if let Some(bonus) = table.pools.iter().flatten().find(|tile| !KindSet::PLAYING.contains(**tile)) {
            return Err(SetupError::BonusInPool(*bonus));
        }
        table.every_tile()?;
        table.visible = table.count_visible();
        Ok(table)
    }
}

fn dealer_of(hand_no: u8) -> Seat {
    Seat::ALL[usize::from(hand_no - 1) % 4]
}

fn prevailing_of(hand_no: u8) -> Wind {
    Seat::ALL[usize::from(hand_no - 1) / 4].into()
}

impl Table {
    /// The tiles of the hands, the pools and the walls.
    pub(super) fn every_tile(&self) -> Result<Bag, TooMany> {
        let loose = self.pools.iter().flatten().chain(self.walls.all().iter().flat_map(Wall::remaining));
        let mut held = self.hands.iter().map(|hand| hand.held().with(hand.flowers()));
        held.try_fold(Bag::from_tiles(loose.copied())?, Bag::checked_plus)
    }
}
