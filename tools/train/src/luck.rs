//! The luck of the tiles that come, which hides what a move was worth. It comes to nothing in the long run, so taking it
//! out of a result leaves the mean as it is.

use evaluator::hand::Inputs;
use evaluator::hand::weigh::Rate;
use evaluator::{Estimate, Scene, USUAL_GAIN, USUAL_LOSS, Worth};
use mahjong::{Kind, KindSet};
use table::seat::Knowledge;

/// The chance that somebody else ends a go-round: at the least, and for each part of the rivals' threat.
const LEAST_HAZARD: f32 = 0.1;
const FOR_THREAT: f32 = 3.2;
/// Near hands could add so many points to an early hand, and add half of that if they gain the other.
const MOST_RISE: f32 = 10.0;
const HALF_RISE: f32 = 0.13;
/// The part of a rise that a claim brings, since it opens the hand and takes the place of a draw.
const CLAIMED_RISE: f32 = 0.35;

/// How much oftener some endings came than they should have.
#[derive(Clone, Copy, Default)]
pub struct Luck {
    share: f32,
    paid: Worth,
}

impl Luck {
    pub fn add(&mut self, share: f32, ending: Worth) {
        *self = Luck { share: self.share + share, paid: self.paid.plus(share, ending) };
    }

    /// What it brought to a hand that was worth so much.
    pub fn brought(self, worth: Worth) -> Worth {
        self.paid.plus(-self.share, worth)
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Source {
    Wall,
    Left,
    /// Either other rival.
    Other,
}

#[derive(Clone)]
struct Prospect {
    tile: Kind,
    source: Source,
    /// That the next tile from there is this one.
    chance: f32,
    brings: Worth,
}

/// The tiles that would win or bring a hand nearer, with a rough guess at what each would bring. A bad guess only leaves
/// more luck in. Their chances are those of the rivals' network.
#[derive(Clone)]
pub struct Prospects(Vec<Prospect>);

/// Roughly what a hand will be worth if the seat's next turn makes it ready, with these wins in each go-round.
fn once_ready(Rate { chance, pay }: Rate, scene: &Scene) -> Worth {
    let endings = chance + LEAST_HAZARD + FOR_THREAT * scene.reading.threat();
    let go_rounds = (scene.draws_left() as f32 / 4.0 - 1.0).max(0.0);
    let waited = (1.0 - (-endings * go_rounds).exp()) / endings;
    Worth { win: waited * chance, gain: waited * pay, loss: waited * (endings - chance) * USUAL_LOSS }
}

/// Roughly what it brings, if the gain of the near hands rises from the first of these to the second.
fn rise(gains: [f32; 2], earliness: f32) -> Worth {
    let [before, after] = gains.map(|gain| gain.sqrt() / (gain.sqrt() + HALF_RISE.sqrt()));
    let win = MOST_RISE * earliness * (after - before) / (USUAL_GAIN + USUAL_LOSS);
    Worth { win, gain: win * USUAL_GAIN, loss: -win * USUAL_LOSS }
}

impl Prospects {
    /// Of a move, which is this row of the inputs.
    pub fn of(estimate: &Estimate, (inputs, row): (&Inputs, usize), known: &Knowledge, scene: &Scene) -> Prospects {
        let (kept, unseen) = (estimate.kept.concealed(), known.unseen());
        let (mut all, mut met) = (Vec::new(), KindSet::EMPTY);
        // `let_go` is what the left rival's chance of throwing it is multiplied by, and that of either other.
        let mut add = |tile: Kind, [drawn, thrown]: [Worth; 2], let_go: [f32; 2]| {
            let (flow, is_new) = (scene.reading.flows[tile.index()], !met.contains(tile));
            let ways = [
                (Source::Wall, flow.drawn, drawn),
                (Source::Left, let_go[0] * flow.from_left, thrown),
                (Source::Other, let_go[1] * flow.from_others / 2.0, thrown),
            ];
            for (source, chance, brings) in ways.into_iter().filter(|way| is_new && way.1 * way.2.value() > 0.0) {
                all.push(Prospect { tile, source, chance: unseen.count(tile) as f32 * chance, brings });
                met |= KindSet::of(tile);
            }
        };
        let beyond = |worth: Worth| if worth.win > 0.0 { worth.plus(-1.0, estimate.if_safe) } else { Worth::default() };
        let claimable = [true, false].map(|is_from_left| kept.claimable(is_from_left));
        let claims = |tile: Kind| claimable.map(|kinds| f32::from(kinds.contains(tile)));
        for wait in inputs.waits(row) {
            let let_go = [scene.let_go(&estimate.kept); 2];
            add(wait.tile, [wait.if_drawn, wait.if_thrown].map(Worth::ended).map(beyond), let_go);
        }
        for step in inputs.steps(row) {
            add(step.tile, step.rates.map(|rate| beyond(once_ready(rate, scene))), claims(step.tile));
        }
        let earliness = (scene.draws_left() as f32 / 50.0).min(1.0) / (1.0 + scene.reading.threat() / LEAST_HAZARD);
        for (tile, gains) in inputs.rises(row).filter(|_| inputs.distance(row) > 0) {
            let drawn = rise(gains, earliness);
            add(tile, [drawn, Worth::default().plus(CLAIMED_RISE, drawn)], claims(tile));
        }
        Prospects(all)
    }

    /// What the tile that has just been drawn or thrown brings, beyond what it was likely to.
    pub fn luck(&self, known: &Knowledge) -> Worth {
        let source = match known.board.offered {
            Some(_) if known.board.turn.next() == known.seat => Source::Left,
            Some(_) => Source::Other,
            None => Source::Wall,
        };
        let Some(tile) = known.board.offered.or(known.drawn) else { return Worth::default() };
        let each = self.0.iter().filter(|own| own.source == source);
        each.fold(Worth::default(), |luck, own| luck.plus(f32::from(own.tile == tile) - own.chance, own.brings))
    }
}

#[test]
fn the_luck_of_a_draw_comes_to_nothing_and_is_most_of_what_the_draw_brings() {
    use crate::story::View;
    use table::game::{Board, Phase};
    let model = evaluator::Model::trained();
    for tiles in ["123m 456p 789s 23m 55p", "123m 45p 78s 22s 567m N", "12m 45p 78s 22s 567m EN"] {
        let known: Knowledge = format!("{tiles} ; turn=5").parse().unwrap();
        let ((_, case), flows) = (&View::of(model, &known).rows[0], model.scene(&known).reading.flows);
        let board = Board { phase: Phase::Discard, turn: known.seat, ..Board::clone(&known.board) };
        let of_draw = |tile: Kind| {
            let drawn = Knowledge::at(board.clone(), known.seat, known.hand.with(tile).unwrap(), Some(tile));
            let won = drawn.tally().filter(|_| drawn.legal.win).map(|tally| evaluator::gain(tally.points(), true));
            let value = won.unwrap_or_else(|| model.estimates(&drawn)[0].value());
            (flows[tile.index()].drawn * known.unseen().count(tile) as f32, value, case.prospects.luck(&drawn).value())
        };
        let draws = Vec::from_iter(known.unseen().kinds().into_iter().map(of_draw));
        let mean = |of: &dyn Fn(f32, f32) -> f32| draws.iter().map(|draw| draw.0 * of(draw.1, draw.2)).sum::<f32>();
        let usual = mean(&|value, _| value);
        let [whole, left] = [0.0, 1.0].map(|part| mean(&|value, luck| (value - part * luck - usual).powi(2)));
        assert!(mean(&|_, luck| luck).abs() < 0.01 && left < 0.4 * whole, "{tiles}: {left} of {whole}");
    }
}
