//! What a hand heads for: the main fan of its win.

use crate::lanes::{WIDTH, exp};
use crate::net::Outputs;
use mahjong::score::Fan::{self, *};

/// A fan of fewer points needs others beside it, and is no plan by itself.
const LEAST_MAIN_FAN: u16 = 6;
/// Nobody can play for these.
const FANS_OF_LUCK: [Fan; 4] = [LastTileDraw, LastTileClaim, OutWithReplacementTile, RobbingTheKong];

/// The main fan among those of a win, which stand highest first; `None` if it has small fans alone.
#[inline]
pub fn main_fan(fans: impl IntoIterator<Item = Fan>) -> Option<Fan> {
    fans.into_iter().find(|fan| fan.points() >= LEAST_MAIN_FAN && !FANS_OF_LUCK.contains(fan))
}

/// A common main fan with the rare ones that are most like it. The network meets those too seldom to tell them apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Branch(u8);

impl Branch {
    /// How many there are.
    pub const COUNT: usize = WIDTH;

    /// That of a main fan, or of small fans alone.
    #[inline]
    pub fn of(fan: Option<Fan>) -> Branch {
        Branch(match fan.unwrap_or(MeldedHand) {
            MeldedHand => 0,
            ChickenHand => 1,
            MixedShiftedChows => 2,
            MixedStraight => 3,
            MixedTripleChow | ThreeSuitedTerminalChows => 4,
            PureShiftedChows | FourPureShiftedChows | PureTripleChow | QuadrupleChow => 5,
            PureStraight => 6,
            AllTypes => 7,
            HalfFlush | AllGreen => 8,
            FullFlush | NineGates | PureTerminalChows => 9,
            SevenPairs | SevenShiftedPairs => 10,
            LesserHonoursAndKnittedTiles | GreaterHonoursAndKnittedTiles | ThirteenOrphans => 11,
            KnittedStraight => 12,
            UpperFour | LowerFour | UpperTiles | MiddleTiles | LowerTiles | AllFives | ReversibleTiles => 13,
            TwoDragonPungs | LittleThreeDragons | BigThreeDragons | BigThreeWinds | LittleFourWinds | BigFourWinds => {
                14
            }
            // All the rest are made of pungs or kongs.
            _ => 15,
        })
    }

    /// Its place among them.
    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// By branch, the part of a hand's wins that should come that way.
pub type Shares = [f32; Branch::COUNT];

/// Reads the outputs of the routes' head, which are the logarithms of the odds.
pub fn shares_of(outputs: &Outputs) -> Shares {
    let greatest = outputs.iter().copied().fold(f32::MIN, f32::max);
    let odds = outputs.map(|output| exp((output - greatest).max(-40.0)));
    let all: f32 = odds.iter().sum();
    odds.map(|odds| odds / all)
}

#[test]
fn the_last_branch_has_only_fans_whose_examples_have_two_pungs_or_more() {
    let rest = Fan::numbered().iter().filter(|fan| Branch::of(main_fan([**fan])).index() == Branch::COUNT - 1);
    for fan in rest {
        let hand: mahjong::Hand = fan.example().split(';').next().unwrap().parse().unwrap();
        assert!(hand.held().at_least(3).len() >= 2, "{fan:?}");
    }
}
