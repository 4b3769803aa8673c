//! What the three rivals add up to: the risk of throwing each tile, and how readily each will come.

mod chows;
mod rival;
mod signs;
mod themes;
mod tiles;

pub use chows::CHOW_FANS;
pub use signs::{SIGNS, Signs};

use crate::net::{Net, Outputs, chance_of, factor_of};
use crate::{Flow, Flows, Worth};
use mahjong::cpu::widest;
use mahjong::score::Fan;
use mahjong::score::result::BASE;
use mahjong::tiles::KINDS;
use mahjong::{Hand, Kind, Seat};
use table::seat::Knowledge;

/// How far a win is usually above the least that it could be, with one point more. The network scales this.
pub const USUAL_EXCESS: f32 = 5.0;

/// What the network says of one rival and one kind.
#[derive(Clone, Copy, Debug, Default)]
pub struct Interest {
    /// The chance that it would win on one now.
    pub wins: f32,
    /// The same, in its next few turns.
    pub wins_later: f32,
    /// How much likelier than any unseen tile one is to be in its hand.
    pub holds: f32,
    /// How much likelier than any unseen tile one is to be among its next few discards.
    pub throws: f32,
    /// How far a win would be above the least that it could be, with one point more.
    pub excess: f32,
    /// The chance that it is ready.
    pub ready: f32,
}

impl Interest {
    /// How many outputs the network has. They are in the order of the fields.
    pub const OUTPUTS: usize = 6;

    /// Reads those outputs.
    #[inline(always)]
    pub fn of(outputs: &Outputs) -> Interest {
        const USUAL: [f32; 8] = [-4.0, -4.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0];
        // Both are worked out for every output, since a vector does that at no cost.
        let (mut chances, mut factors) = ([0.0; 8], [0.0; 8]);
        for at in 0..8 {
            (chances[at], factors[at]) = (chance_of(outputs[at] + USUAL[at]), factor_of(outputs[at]));
        }
        let ([wins, wins_later, _, _, _, ready, ..], [_, _, holds, throws, excess, ..]) = (chances, factors);
        Interest { wins, wins_later, holds, throws, excess: (USUAL_EXCESS * excess).max(1.0), ready }
    }
}

/// One rival's win on one tile.
#[derive(Clone, Copy, Debug, Default)]
pub struct Peril {
    /// Its chance, if the tile is thrown now.
    pub chance: f32,
    /// Its expected points.
    pub points: f32,
}

/// One rival.
#[derive(Clone, Debug)]
pub struct RivalReading {
    /// Its seat.
    pub seat: Seat,
    /// The chance that it would win on an unseen tile picked at random.
    pub threat: f32,
    /// The chance that it is ready.
    pub ready: f32,
    /// The expected points of its win.
    pub size: f32,
    /// By kind.
    pub perils: [Peril; KINDS],
    /// The same as `threat`, in the next few turns.
    pub later_threat: f32,
    /// By kind: the chance that it would win on one in the next few turns.
    later: [f32; KINDS],
    /// By kind: the chance that one unseen copy is any one of its next few discards.
    pub throws: [f32; KINDS],
    /// By kind: the chance that it holds one unseen copy.
    holds: [f32; KINDS],
}

/// What it risks to throw one tile.
#[derive(Clone, Copy, Debug, Default)]
pub struct Risk {
    /// The chance that it is won on.
    pub danger: f32,
    /// What this seat then expects to pay.
    pub cost: f32,
    /// Each rival's part, in order of play.
    pub perils: [Peril; 3],
}

impl Risk {
    /// The same for a tile that is added to a pung, whose robber earns a fan.
    pub fn if_robbed(self) -> Risk {
        let more = f32::from(self.danger > 0.0) * f32::from(Fan::RobbingTheKong.points());
        let perils = self.perils.map(|peril| Peril { points: peril.points + more, ..peril });
        Risk { cost: self.cost + more, perils, ..self }
    }

    /// What a hand is worth before this risk has passed, if it is worth so much after.
    pub fn before(self, if_safe: Worth) -> Worth {
        if_safe.unless(self.danger, Worth::ended(-self.cost))
    }
}

/// The three rivals.
#[derive(Clone, Debug)]
pub struct Reading {
    /// In order of play.
    pub rivals: [RivalReading; 3],
    /// How readily each kind will come.
    pub flows: Flows,
}

impl RivalReading {
    fn of(known: &Knowledge, seat: Seat, signs: &Signs, net: &Net) -> RivalReading {
        let (outputs, mut interests) = (net.run(&signs.kinds, &signs.shared), [Interest::default(); KINDS]);
        widest(
            #[inline(always)]
            || {
                for (interest, outputs) in interests.iter_mut().zip(&outputs) {
                    *interest = Interest::of(outputs);
                }
            },
        );

        let (board, unseen) = (&known.board, known.unseen());
        let (per_copy, melds) = (1.0 / unseen.len().max(1) as f32, board.melds[seat].len());
        let (flowers, may_win) = (board.flowers[seat].len() as f32, f32::from(!board.barred[seat]));
        let points = |least: u16, excess: f32| f32::from(least) - 1.0 + excess + flowers;

        let (mut perils, mut ready) = ([Peril::default(); KINDS], 0.0);
        let [mut later, mut holds, mut throws] = [[0.0; KINDS]; 3];
        for (at, said) in interests.into_iter().enumerate() {
            let listed = signs.endings.as_ref().map(|endings| endings[at].points / endings[at].ways + flowers);
            let peril = |least| Peril { chance: said.wins, points: listed.unwrap_or(points(least, said.excess)) };
            perils[at] = signs.least[at].map_or(Peril::default(), peril);
            later[at] = may_win * said.wins_later;
            throws[at] = said.throws * per_copy;
            holds[at] = said.holds * per_copy * (Hand::FULL - 3 * melds) as f32;
            ready += may_win * said.ready / KINDS as f32;
        }
        let [mut threat, mut later_threat, mut stakes] = [0.0; 3];
        for kind in unseen.kinds() {
            let (Peril { chance, points }, share) = (perils[kind.index()], unseen.count(kind) as f32 * per_copy);
            (threat, stakes) = (threat + share * chance, stakes + share * chance * points);
            later_threat += share * later[kind.index()];
        }
        let size = if threat > 0.0 { stakes / threat } else { points(board.terms.minimum, USUAL_EXCESS) };
        RivalReading { seat, threat, ready, size, perils, later_threat, later, throws, holds }
    }
}

impl Reading {
    /// Reads all three.
    pub fn of(known: &Knowledge, net: &Net) -> Reading {
        let rivals = Signs::of_rivals(known).map(|(seat, signs)| RivalReading::of(known, seat, &signs, net));
        let ([right, across, left], unseen) = (&rivals, known.unseen());
        let in_wall = |kind: usize| (1.0 - right.holds[kind] - across.holds[kind] - left.holds[kind]).max(0.1);
        let wall: f32 = unseen.kinds().into_iter().map(|kind| unseen.count(kind) as f32 * in_wall(kind.index())).sum();
        let flows = std::array::from_fn(|kind| Flow {
            drawn: in_wall(kind) / wall.max(1.0),
            from_left: left.throws[kind],
            from_others: right.throws[kind] + across.throws[kind],
            danger: rivals.iter().fold(0.0, |danger, rival| danger + (1.0 - danger) * rival.perils[kind].chance),
            later: right.later[kind] + across.later[kind] + left.later[kind],
        });
        Reading { rivals, flows }
    }

    /// The chance that some rival would win on an unseen tile picked at random.
    pub fn threat(&self) -> f32 {
        self.rivals.iter().map(|rival| rival.threat).sum()
    }

    /// The same, in the next few turns.
    pub(crate) fn later_threat(&self) -> f32 {
        self.rivals.iter().map(|rival| rival.later_threat).sum()
    }

    /// The points that the rivals expect from such a tile.
    pub(crate) fn stakes(&self) -> f32 {
        self.rivals.iter().map(|rival| rival.threat * rival.size).sum()
    }

    /// What it risks to throw this tile now.
    pub fn risk(&self, tile: Kind) -> Risk {
        let perils = self.rivals.each_ref().map(|rival| rival.perils[tile.index()]);
        let (chance, at_risk) = perils
            .iter()
            .fold((0.0, 0.0), |(sum, at_risk), peril| (sum + peril.chance, at_risk + peril.chance * peril.points));
        let cost = if chance > 0.0 { BASE as f32 + at_risk / chance } else { 0.0 };
        Risk { danger: self.flows[tile.index()].danger, cost, perils }
    }
}
