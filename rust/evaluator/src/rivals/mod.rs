//! What the three rivals add up to: the risk of throwing each tile, and how readily each will come.

mod chows;
mod signs;

pub use chows::CHOW_FANS;
pub use signs::{SIGNS, Signs};

use crate::lanes::WIDTH;
use crate::net::{Net, chance_of, factor_of};
use crate::{Flow, Flows, Worth};
use mahjong::score::Fan;
use mahjong::score::result::BASE;
use mahjong::tiles::KINDS;
use mahjong::{Hand, Kind, KindSet, Seat};
use table::seat::Knowledge;

/// How far a win is usually above the least that it could be, with one point more. The network scales this.
pub const USUAL_EXCESS: f32 = 5.0;

/// What the network says of one rival and one kind.
#[derive(Clone, Copy, Debug)]
pub struct Interest {
    /// The chance that it would win on one.
    pub wins: f32,
    /// How much likelier than any unseen tile one is to be in its hand.
    pub holds: f32,
    /// How much likelier than any unseen tile one is to be its next discard.
    pub throws: f32,
    /// How far that win would be above the least that it could be, with one point more.
    pub excess: f32,
    /// The log-odds that it is ready.
    pub ready: f32,
}

impl Interest {
    /// Reads the network's outputs.
    pub fn of([wins, holds, throws, excess, ready]: [f32; 5]) -> Interest {
        let [holds, throws, excess] = [holds, throws, excess].map(factor_of);
        Interest { wins: chance_of(wins - 5.0), holds, throws, excess: (USUAL_EXCESS * excess).max(1.0), ready }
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
    /// By kind: the chance that one unseen copy is its next discard.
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

    /// What a hand that would be worth so much is worth before this risk has passed.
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
    fn of(known: &Knowledge, seat: Seat, net: &Net) -> RivalReading {
        let (board, unseen) = (&known.board, known.unseen());
        let (per_copy, melds) = (1.0 / unseen.len().max(1) as f32, board.melds[seat].len());
        let (signs, minimum) = (Signs::of(known, seat), board.terms.minimum);
        let outputs = Vec::from_iter(net.run(&signs.lanes));
        let flowers = board.flowers[seat].len() as f32;
        let points = |least: u16, excess: f32| f32::from(least) - 1.0 + excess + flowers;

        let (perils, zeros) = ([Peril::default(); KINDS], [0.0; KINDS]);
        let mut rival = RivalReading { seat, threat: 0.0, ready: 0.0, size: 0.0, perils, throws: zeros, holds: zeros };
        for kind in KindSet::PLAYING {
            let (at, share) = (kind.index(), unseen.count(kind) as f32 * per_copy);
            let said = Interest::of(std::array::from_fn(|output| outputs[at / WIDTH][output].0[at % WIDTH]));
            let listed = signs.endings.as_ref().map(|endings| endings[at].points / endings[at].ways + flowers);
            let peril = signs.least[at].map_or(Peril::default(), |least| Peril {
                chance: said.wins,
                points: listed.unwrap_or(points(least, said.excess)),
            });
            rival.perils[at] = peril;
            rival.throws[at] = said.throws * per_copy;
            rival.holds[at] = said.holds * per_copy * (Hand::FULL - 3 * melds) as f32;
            rival.threat += share * peril.chance;
            rival.size += share * peril.chance * peril.points;
            rival.ready += said.ready / KINDS as f32;
        }
        rival.size = if rival.threat > 0.0 { rival.size / rival.threat } else { points(minimum, USUAL_EXCESS) };
        rival.ready = f32::from(!board.barred[seat]) * chance_of(rival.ready);
        rival
    }
}

impl Reading {
    /// Reads all three.
    pub fn of(known: &Knowledge, net: &Net) -> Reading {
        let rivals = known.rivals().map(|seat| RivalReading::of(known, seat, net));
        let ([right, across, left], unseen) = (&rivals, known.unseen());
        let in_wall = |kind: usize| (1.0 - right.holds[kind] - across.holds[kind] - left.holds[kind]).max(0.1);
        let wall: f32 = unseen.kinds().into_iter().map(|kind| unseen.count(kind) as f32 * in_wall(kind.index())).sum();
        let flows = std::array::from_fn(|kind| Flow {
            drawn: in_wall(kind) / wall.max(1.0),
            from_left: left.throws[kind],
            from_others: right.throws[kind] + across.throws[kind],
            danger: rivals.iter().fold(0.0, |danger, rival| danger + (1.0 - danger) * rival.perils[kind].chance),
        });
        Reading { rivals, flows }
    }

    /// The chance that some rival would win on an unseen tile picked at random.
    pub fn threat(&self) -> f32 {
        self.rivals.iter().map(|rival| rival.threat).sum()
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
