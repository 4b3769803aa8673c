//! Examples of what rivals really hold, throw and win on, and the training of the two networks that read them.

use crate::adam::{self, Example};
use crate::self_play::Played;
use fastrand::Rng;
use mahjong::score::By;
use mahjong::shanten::Analysis;
use mahjong::{Bag, Kind, KindSet, Seat};
use play::advice::model::Model;
use play::advice::model::net::chance_of;
use play::advice::model::rival::{Rival, USUAL_POINTS};
use play::advice::reading::RivalReading;
use play::game::{self, Game, Move};
use play::seat::Knowledge;

/// The share of the harmless tiles that is kept. Every winning tile is kept.
const KEPT: f32 = 0.03;
/// The share of the decisions at which a rival's progress is noted.
const KEPT_PROGRESS: f32 = 0.15;
/// How often the table is hidden, as it is when a person types only a hand.
const HIDDEN: f32 = 0.08;
/// How many of a rival's next discards show what it throws.
const AHEAD: usize = 3;
/// Wins are rare, and this makes them count for as much as the other two outputs.
const WIN_WEIGHT: f32 = 10.0;

/// How many tiles were found, and how many would be if all unseen tiles were alike.
#[derive(Clone, Copy)]
struct Counted {
    found: f32,
    even: f32,
}

impl Counted {
    /// A Poisson loss, and its slope.
    fn loss(self, log: f32) -> (f32, f32) {
        let expected = libm::expf(log.min(4.0)) * self.even;
        (expected - self.found * log, expected - self.found)
    }
}

struct Interest {
    inputs: Vec<f32>,
    weight: f32,
    wins: f32,
    held: Counted,
    thrown: Counted,
}

impl Example<3> for Interest {
    fn inputs(&self) -> [&[f32]; 2] {
        [&self.inputs, &[]]
    }

    fn loss(&self, [wins, holds, throws]: [f32; 3]) -> f32 {
        let for_win = WIN_WEIGHT * adam::cross_entropy(chance_of(wins), self.wins);
        self.weight * (for_win + self.held.loss(holds).0 + self.thrown.loss(throws).0)
    }

    fn slopes(&self, [wins, holds, throws]: [f32; 3]) -> [f32; 3] {
        let slopes = [WIN_WEIGHT * (chance_of(wins) - self.wins), self.held.loss(holds).1, self.thrown.loss(throws).1];
        slopes.map(|slope| self.weight * slope)
    }
}

struct Progress {
    inputs: Vec<f32>,
    is_ready: f32,
    /// The points of its wins against the usual ones; nothing if it has none.
    size: Counted,
}

impl Example<2> for Progress {
    fn inputs(&self) -> [&[f32]; 2] {
        [&self.inputs, &[]]
    }

    fn loss(&self, [ready, size]: [f32; 2]) -> f32 {
        adam::cross_entropy(chance_of(ready), self.is_ready) + self.size.loss(size).0
    }

    fn slopes(&self, [ready, size]: [f32; 2]) -> [f32; 2] {
        [chance_of(ready) - self.is_ready, self.size.loss(size).1]
    }
}

/// What seats saw of their rivals, beside the truth.
#[derive(Default)]
pub struct Examples {
    interest: Vec<Interest>,
    progress: Vec<Progress>,
}

fn with_table_hidden(known: &Knowledge) -> Knowledge<'static> {
    let mut board = known.board.clone().into_owned();
    board.unlisted = Seat::ALL.map(|seat| board.turns_of(seat) as u8);
    board.discards.clear();
    known.rivals().into_iter().for_each(|seat| board.melds[seat].clear());
    board.visible = board.exposed_of(known.seat).map(|meld| meld.tiles()).fold(Bag::EMPTY, Bag::plus);
    Knowledge::at(board, known.seat, known.hand, known.drawn)
}

/// One rival at one moment, with the moves that followed.
struct Moment<'a> {
    game: &'a Game,
    known: &'a Knowledge<'a>,
    seat: Seat,
    later: &'a [game::Played],
}

impl Examples {
    fn observe(&mut self, Moment { game, known, seat, later }: Moment, model: &Model, rng: &mut Rng) {
        let (rival, unseen, hand) = (Rival::of(known, seat), known.unseen(), &game.table().hands[seat]);
        let waits = Analysis::of(hand).map_or(KindSet::EMPTY, |analysis| analysis.waits());
        let discard =
            |played: &game::Played| if let Move::Discard { tile } = played.choice { Some(tile) } else { None };
        let next: Vec<Kind> =
            later.iter().filter(|played| played.seat == seat).filter_map(discard).take(AHEAD).collect();
        let points_on = |kind, by| {
            let hand = if by == By::SelfDraw { hand.with(kind).ok()? } else { *hand };
            let tally = game.board().tally(seat, &hand, Some(kind), by);
            tally.filter(|tally| tally.minimum_met()).map(|tally| f32::from(tally.basic()))
        };

        for kind in unseen.kinds() | known.hand.concealed().kinds() {
            let wins = waits.contains(kind) && points_on(kind, By::Discard).is_some();
            if wins || rng.f32() < KEPT {
                let share = unseen.count(kind) as f32 / unseen.len() as f32;
                let thrown = next.iter().filter(|tile| **tile == kind).count().min(unseen.count(kind));
                self.interest.push(Interest {
                    inputs: [rival.whole(), &rival.interest(kind)].concat(),
                    weight: if wins { KEPT } else { 1.0 },
                    wins: f32::from(u8::from(wins)),
                    held: Counted {
                        found: hand.concealed().count(kind) as f32,
                        even: share * rival.concealed() as f32,
                    },
                    thrown: Counted { found: thrown as f32, even: share * next.len() as f32 },
                });
            }
        }
        if rng.f32() < KEPT_PROGRESS {
            let sizes: Vec<f32> = waits.into_iter().filter_map(|kind| points_on(kind, By::Discard)).collect();
            let is_ready = waits.into_iter().any(|kind| points_on(kind, By::SelfDraw).is_some()) || !sizes.is_empty();
            self.progress.push(Progress {
                inputs: [rival.whole(), &rival.progress(RivalReading::of(known, seat, model).threat)].concat(),
                is_ready: f32::from(u8::from(is_ready)),
                size: Counted { found: sizes.iter().sum::<f32>() / USUAL_POINTS, even: sizes.len() as f32 },
            });
        }
    }

    /// What each seat saw of the others before each discard of a finished hand.
    pub fn of(played: &Played, model: &Model, rng: &mut Rng) -> Examples {
        let (mut game, mut examples, moves) = (played.game.opening(), Examples::default(), played.game.played());
        for (index, next) in moves.iter().enumerate() {
            if matches!(next.choice, Move::Discard { .. }) {
                let (known, is_hidden) = (Knowledge::of(&game, next.seat), rng.f32() < HIDDEN);
                let known = if is_hidden { with_table_hidden(&known) } else { known };
                for seat in known.rivals().into_iter().filter(|seat| played.is_telling(&known, *seat)) {
                    examples.observe(Moment { game: &game, known: &known, seat, later: &moves[index..] }, model, rng);
                }
            }
            game.apply(next.seat, next.choice).expect("it was legal the first time");
        }
        examples
    }

    pub fn append(&mut self, mut more: Examples) {
        self.interest.append(&mut more.interest);
        self.progress.append(&mut more.progress);
    }

    /// The loss of each network.
    pub fn losses(&self, model: &Model) -> [f64; 2] {
        [adam::mean_loss(&model.interest, &self.interest), adam::mean_loss(&model.progress, &self.progress)]
    }

    pub fn fit(&self, model: &mut Model, rate: f32, rng: &mut Rng) {
        adam::train(&mut model.interest, &self.interest, rate, 3, rng);
        adam::train(&mut model.progress, &self.progress, 0.01, 6, rng);
    }
}
