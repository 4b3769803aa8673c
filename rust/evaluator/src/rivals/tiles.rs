//! What one rival has had to do with each kind of tile.

use super::rival::Rival;
use crate::net::flag;
use mahjong::KindSet;
use mahjong::tiles::KINDS;
use table::game::Thrown;

/// How much less each earlier discard says than the next, and each later one of the opening.
const FADING: f32 = 0.7;

/// What the rival threw of some tiles.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Threw {
    pub ever: f32,
    /// 1 for its latest discard, and less for each before.
    pub lately: f32,
    /// 1 for its first, and less for each after.
    pub early: f32,
}

impl Threw {
    pub fn plus(self, share: f32, other: Threw) -> Threw {
        Threw {
            ever: self.ever + share * other.ever,
            lately: self.lately + share * other.lately,
            early: self.early + share * other.early,
        }
    }
}

/// One kind.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Tile {
    pub threw: Threw,
    pub threw_since_claim: f32,
    pub pung: f32,
    /// How many of its melds have it.
    pub melded: f32,
    /// The share of the copies that are in sight or in the seat's own hand.
    pub gone: f32,
    /// How recently the rival let anybody's go by, and one that it could have taken for a chow.
    pub passed: f32,
    pub passed_for_chow: f32,
    /// 1 for the tile of its latest claim, and less for each before.
    pub claimed: f32,
}

/// Each kind, and after them a blank, which stands for what lies beyond the end of a suit.
pub(super) struct Tiles {
    pub each: [Tile; KINDS + 1],
    /// By kind, roughly how likely the rival is to hold one, if its plan has a use for it.
    pub fits: [f32; KINDS + 1],
    /// 1 if the rival has just made a claim, and less for each discard since.
    pub claimed_lately: f32,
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
            own.threw.ever += 1.0 - own.threw.ever / 2.0;
            own.threw.lately = own.threw.lately.max(recency);
            own.threw_since_claim = own.threw_since_claim.max(flag(claimed_lately == 0.0 && !melded.is_empty()));
            recency *= FADING;
        } else {
            own.passed = own.passed.max(recency);
            own.passed_for_chow = own.passed_for_chow.max(flag(seat.next() == rival.seat) * recency.sqrt());
        }
        next = *seat;
    }
    let mut earliness = 1.0_f32;
    for thrown in board.discards_of(rival.seat).take(6) {
        let early = &mut each[thrown.tile.index()].threw.early;
        (*early, earliness) = (early.max(earliness), earliness * FADING);
    }
    claimed_lately
}

impl Tiles {
    pub fn of(rival: &Rival) -> Tiles {
        let mut each = [Tile::default(); KINDS + 1];
        let (claimed_lately, mut fits) = (note_discards(rival, &mut each), [0.0; KINDS + 1]);
        for kind in KindSet::PLAYING {
            let (own, unseen) = (&mut each[kind.index()], rival.unseen.count(kind) as f32);
            own.gone = 1.0 - unseen / 4.0;
            let by_supply = 0.05 + unseen * (0.4 - 0.04 * unseen);
            // A tile that it threw may have been a second copy, but seldom if that was early.
            fits[kind.index()] = by_supply * if own.threw.ever > 0.0 { 0.4 - 0.25 * own.threw.early } else { 1.0 };
        }
        for meld in &rival.exposed {
            each[meld.tile().index()].pung += flag(meld.is_pung());
            meld.kinds().into_iter().for_each(|kind| each[kind.index()].melded += 1.0);
        }
        Tiles { each, fits, claimed_lately }
    }
}
