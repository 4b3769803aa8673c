//! What the three rivals add up to: the risk of throwing each tile, and how readily each will come.

use super::model::Model;
use super::model::net::{Activations, chance_of};
use super::model::rival::{Rival, USUAL_POINTS};
use super::reach::{Flow, Flows};
use super::showing::{Showing, Wins};
use mahjong::score::Fan;
use mahjong::score::result::BASE;
use mahjong::tiles::KINDS;
use mahjong::{Kind, KindSet, Seat};
use table::seat::Knowledge;

/// How much more than the cheapest of them a rival's big wins on a tile are worth.
const OVER_CHEAPEST: f32 = 1.08;
/// The most points expected of a rival with two melds or fewer, on a tile that proves nothing bigger. Training deals
/// big hands far more often than play does, so the network expects too much of their beginnings.
const MOST_FROM_TWO_MELDS: f32 = 17.0;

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
    /// By kind. Only the kinds that the seat holds are checked against the rival's melds.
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
        let more = f32::from(Fan::RobbingTheKong.points());
        let perils = self.perils.map(|peril| Peril { points: peril.points + more, ..peril });
        Risk { cost: if self.danger > 0.0 { self.cost + more } else { 0.0 }, perils, ..self }
    }
}

/// The three rivals.
#[derive(Clone, Debug)]
pub struct Reading {
    /// In order of play.
    pub rivals: [RivalReading; 3],
    /// How readily each kind will come.
    pub(super) flows: Flows,
}

impl RivalReading {
    /// Reads one rival.
    pub fn of(known: &Knowledge, seat: Seat, model: &Model) -> RivalReading {
        let (rival, unseen, values) = (Rival::of(known, seat), known.unseen(), &mut Activations::default());
        let per_copy = 1.0 / unseen.len().max(1) as f32;
        let (mut wins, mut holds, mut throws, mut threat) = ([0.0; KINDS], [0.0; KINDS], [0.0; KINDS], 0.0);
        for kind in KindSet::PLAYING.into_iter().filter(|kind| rival.could_use(*kind) || rival.could_use_alone(*kind)) {
            let [win, hold, throw] = model.interest.run(&[rival.whole(), &rival.interest(kind)], values);
            let [hold, throw] = [hold, throw].map(|log| libm::expf(log.clamp(-4.0, 3.0)) * per_copy);
            (wins[kind.index()], throws[kind.index()]) =
                (if known.board.barred[seat] { 0.0 } else { chance_of(win) }, throw);
            holds[kind.index()] = hold * rival.concealed() as f32;
            threat += wins[kind.index()] * unseen.count(kind) as f32 * per_copy;
        }

        let [ready, size] = model.progress.run(&[rival.whole(), &rival.progress(threat)], values);
        let most = if known.board.melds[seat].len() <= 2 { MOST_FROM_TWO_MELDS } else { f32::MAX };
        let basic = (USUAL_POINTS * libm::expf(size.clamp(-1.0, 2.0)))
            .min(most)
            .max(f32::from(known.board.terms.minimum) + 1.0);
        let (flowers, showing) = (known.board.flowers[seat].len() as f32, Showing::of(known, seat));
        let mut perils = wins.map(|chance| Peril { chance, points: basic + flowers });
        for kind in known.hand.concealed().kinds().into_iter().filter(|kind| wins[kind.index()] > 0.0) {
            // A tile that can only stand alone wins a knitted hand at least.
            let alone = if rival.could_use(kind) { 0 } else { Fan::LesserHonoursAndKnittedTiles.points() };
            let expected =
                |Wins { least, mean }| mean.unwrap_or(basic.max(OVER_CHEAPEST * f32::from(least.max(alone))));
            let points = showing.wins_on(kind, (basic / OVER_CHEAPEST) as u16).map(expected);
            let peril = |points| Peril { chance: wins[kind.index()], points: points + flowers };
            perils[kind.index()] = points.map_or(Peril::default(), peril);
        }
        let ready = if showing.is_surely_ready() { 1.0 } else { chance_of(ready) };
        let ready = if known.board.barred[seat] { 0.0 } else { ready };
        RivalReading { seat, threat, ready, size: basic + flowers, perils, throws, holds }
    }
}

impl Reading {
    /// Reads all three.
    pub fn of(known: &Knowledge, model: &Model) -> Reading {
        let rivals = known.rivals().map(|seat| RivalReading::of(known, seat, model));
        let [right, across, left] = &rivals;
        let in_wall = |kind: usize| (1.0 - right.holds[kind] - across.holds[kind] - left.holds[kind]).max(0.1);
        let wall: f32 = known.unseen().tiles().map(|kind| in_wall(kind.index())).sum();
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

    /// What it risks to throw this tile now.
    pub fn risk(&self, tile: Kind) -> Risk {
        let perils = self.rivals.each_ref().map(|rival| rival.perils[tile.index()]);
        let danger = self.flows[tile.index()].danger;
        if danger == 0.0 {
            return Risk::default();
        }
        let at_risk: f32 = perils.iter().map(|peril| peril.chance * peril.points).sum();
        let mean = at_risk / perils.iter().map(|peril| peril.chance).sum::<f32>();
        // The others' cheap wins must not hide a big one that is likelier than any of them.
        let likeliest = perils.iter().max_by(|a, b| a.chance.total_cmp(&b.chance)).map_or(0.0, |peril| peril.points);
        Risk { danger, cost: BASE as f32 + mean.max(likeliest / OVER_CHEAPEST), perils }
    }
}
