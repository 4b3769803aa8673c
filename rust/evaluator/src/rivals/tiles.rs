//! What the network is told of each kind of tile, for one rival.

use super::chows::Chows;
use super::rival::Rival;
use crate::lanes::log2;
use crate::net::{Put, flag};
use mahjong::tiles::KINDS;
use mahjong::{Kind, KindSet};
use table::game::Thrown;

/// How much less each earlier discard says than the next, and each later one of the opening.
const FADING: f32 = 0.7;
/// How much less likely a chow is for each tile of it that the rival has thrown.
const THROWN_TILE: f32 = 0.35;

/// What the network is told of a kind wherever it looks.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub(super) struct Outline {
    pub pung: f32,
    /// The melded chows of which it is the middle.
    pub chows: f32,
    pub threw: f32,
    /// 1 for the rival's latest discard, and less for each before.
    pub threw_lately: f32,
    /// 1 for its first, and less for each after.
    pub threw_early: f32,
    /// The share of the copies that are in sight or in the seat's own hand.
    pub gone: f32,
}

/// What it is told of a kind when it looks at that kind's suit.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub(super) struct Tile {
    pub outline: Outline,
    is_valued: f32,
    /// How many of its copies everybody sees.
    visible: f32,
    threw_since_claim: f32,
    /// How recently the rival let anybody's go by, and one that it could have taken for a chow.
    passed: f32,
    passed_for_chow: f32,
    /// 1 for the tile of its latest claim, and less for each before.
    claimed: f32,
    /// See [`Chows`], for the chow of which it is the middle.
    chow_needed: f32,
    chow_finishing: f32,
    share_of_endings: f32,
    endings_over_least: f32,
}

impl Outline {
    #[inline(always)]
    pub fn describe(&self, put: &mut impl Put) {
        put("pung", self.pung);
        put("chows", self.chows);
        put("threw", self.threw);
        put("threw_lately", self.threw_lately);
        put("threw_early", self.threw_early);
        put("gone", self.gone);
    }
}

impl Tile {
    #[inline(always)]
    pub fn describe(&self, put: &mut impl Put) {
        self.outline.describe(put);
        put("threw_last", (2.0 * self.outline.threw_lately - 1.0).max(0.0));
        put("one_unseen", flag(self.outline.gone >= 0.75));
        put("none_unseen", flag(self.outline.gone >= 1.0));
        put("is_valued", self.is_valued);
        put("visible", (self.visible - 1.0).max(0.0) / 2.0);
        put("is_last_tile", flag(self.visible >= 3.0));
        put("threw_since_claim", self.threw_since_claim);
        put("passed", self.passed);
        put("passed_for_chow", self.passed_for_chow);
        put("claimed", self.claimed);
        put("chow_needed", self.chow_needed);
        put("chow_finishing", self.chow_finishing);
        put("share_of_endings", self.share_of_endings);
        put("endings_over_least", self.endings_over_least);
    }
}

/// Each kind, and after them a blank, which fills the honours out to the length of a suit.
pub(super) struct Tiles {
    pub each: [Tile; KINDS + 1],
    pub chows: Chows,
    /// 1 if the rival has just made a claim, and less for each discard since.
    pub claimed_lately: f32,
    /// The ways in which it could be waiting, if they have been listed.
    pub endings: f32,
}

/// Goes back through the discards, and gives how lately the rival has claimed one.
fn note_discards(rival: &Rival, each: &mut [Tile]) -> f32 {
    let (board, melded) = (&rival.known.board, rival.shown.melded().kinds());
    let (mut recency, mut claim, mut claimed_lately, mut next) = (1.0_f32, 1.0_f32, 0.0_f32, board.turn);
    for Thrown { seat, tile, is_claimed } in board.discards.iter().rev() {
        let own = &mut each[tile.index()];
        if *is_claimed && next == rival.seat && melded.contains(*tile) {
            (own.claimed, claim, claimed_lately) = (own.claimed.max(claim), claim / 2.0, claimed_lately.max(recency));
        } else if *seat == rival.seat {
            own.outline.threw += 1.0 - own.outline.threw / 2.0;
            own.outline.threw_lately = own.outline.threw_lately.max(recency);
            own.threw_since_claim = own.threw_since_claim.max(flag(claimed_lately == 0.0 && !melded.is_empty()));
            recency *= FADING;
        } else {
            own.passed = own.passed.max(recency);
            own.passed_for_chow = own.passed_for_chow.max(flag(seat.next() == rival.seat) * recency.sqrt());
        }
        next = *seat;
    }
    let mut earliness = 1.0_f32;
    for thrown in board.discards_of(rival.seat).take(8) {
        let early = &mut each[thrown.tile.index()].outline.threw_early;
        (*early, earliness) = (early.max(earliness), earliness * FADING);
    }
    claimed_lately
}

impl Tiles {
    pub fn of(rival: &Rival) -> Tiles {
        let (board, mut each) = (&rival.known.board, [Tile::default(); KINDS + 1]);
        let (claimed_lately, mut fits) = (note_discards(rival, &mut each), [0.0; KINDS]);
        for kind in KindSet::PLAYING {
            let (own, unseen) = (&mut each[kind.index()], rival.unseen.count(kind) as f32);
            own.outline.gone = 1.0 - unseen / 4.0;
            (own.is_valued, own.visible) = (flag(rival.valued.contains(kind)), board.visible.count(kind) as f32);
            let by_supply = 0.1 + unseen * (0.405 - 0.045 * unseen);
            fits[kind.index()] = by_supply * if own.outline.threw > 0.0 { THROWN_TILE } else { 1.0 };
        }
        for meld in &rival.exposed {
            match meld.is_pung() {
                true => each[meld.tile().index()].outline.pung = 1.0,
                false => each[meld.tile().index() + 1].outline.chows += 1.0,
            }
        }

        let chows = Chows::of(&rival.exposed, board.melds[rival.seat].len(), &fits);
        for low in KindSet::CHOW_STARTS.into_iter().map(Kind::index) {
            (each[low + 1].chow_needed, each[low + 1].chow_finishing) = (2.0 * chows.needed[low], chows.finishing[low]);
        }
        let mut total = 0.0;
        if let Some(endings) = &rival.endings {
            total = endings.iter().zip(&each).map(|(own, tile)| own.ways * 4.0 * (1.0 - tile.outline.gone)).sum();
            for (own, tile) in endings.iter().zip(&mut each).filter(|(own, _)| own.ways > 0.0) {
                tile.share_of_endings = 0.3 * log2(1.0 + 1000.0 * own.ways / (total + own.ways));
                tile.endings_over_least = 0.5 * log2(1.0 + (own.points / own.ways - f32::from(own.least)).max(0.0));
            }
        }
        Tiles { each, chows, claimed_lately, endings: total }
    }
}
