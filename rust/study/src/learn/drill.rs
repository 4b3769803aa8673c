//! A drill is a position from a played hand, a question, and a checked answer.

use super::course::graded;
use super::near;
use super::posing::Poser;
use advice::Advice;
use advice::route::main_fan;
use fastrand::Rng;
use mahjong::score::{Context, Fan, Tally, WaitWorth};
use mahjong::{Hand, Kind, Seat};
use play::players::Level;
use plumbing::luck::{number_of, shuffle};
use plumbing::parallel::Cores;
use serde::Serialize;
use table::game::{Game, Layout, Move, Seed, Setup};
use table::seat::Knowledge;

const LONGEST_SEED: usize = 100;
/// The work of playing a hand, where that of advice on one position is 1.
const WORK_OF_A_HAND: usize = 22;
/// A search takes any grade after this much work, then deals hands near its fan, then nearer, and then gives up.
const WORK: [usize; 4] = [200, 500, 750, 4000];

named_enum! {
    /// What a drill asks.
    pub enum Topic as "kind of drill" {
        Score = "score",
        Waits = "waits",
        Route = "route",
        Throw = "throw",
        Call = "call",
        Safe = "safe",
    }
}

/// Something that a player may answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
#[expect(missing_docs, reason = "the types say it")]
pub enum Answer {
    Points(u16),
    Tile(Kind),
    Fan(Fan),
    Move(Move),
}

impl Answer {
    /// The move that it stands for, where the question is which to make.
    pub fn as_move(self) -> Option<Move> {
        match self {
            Answer::Tile(tile) => Some(Move::Discard { tile }),
            Answer::Move(choice) => Some(choice),
            _ => None,
        }
    }

    /// A discard is answered with its tile alone.
    pub fn of_move(choice: Move) -> Answer {
        choice.discard().map_or(Answer::Move(choice), Answer::Tile)
    }
}

/// What a drill shows, with the facts that its answer rests on.
#[derive(Clone, Debug)]
pub enum Exhibit {
    /// A win.
    Won(Tally),
    /// A hand of 13, its winds, and every tile that completes it.
    Waiting(Hand, Context, Vec<WaitWorth>),
    /// What a seat sees of a whole table, and the advice for it.
    Table(Box<Knowledge<'static>>, Box<Advice>),
}

/// One drill.
#[derive(Clone, Debug)]
pub struct Drill {
    /// What it shows.
    pub position: Exhibit,
    /// From 1 to 3, the easiest first.
    pub grade: u8,
    /// What the player chooses among.
    pub choices: Vec<Answer>,
    /// Those that are right.
    pub answers: Vec<Answer>,
}

impl Drill {
    /// The drill of a position that somebody has shared. It has none if its answer is no longer clear.
    pub fn of_shared(topic: Topic, fan: Option<Fan>, known: &Knowledge, cores: Cores) -> Option<Drill> {
        let random = &mut Rng::with_seed(number_of(&known.to_string()));
        let posed = Poser { topic, fan, grade: None, wants_pass: None, cores, random, work: 0 }.pose(known);
        // Another release may see a smaller lead, or the drill may have been a mistake of the sender's.
        let judged = || Drill::of_position(known.clone().into_owned(), cores).filter(|(found, _)| *found == topic);
        posed.or_else(|| judged().map(|(_, drill)| drill))
    }

    /// Whether the player must give every right answer, and not just one.
    pub fn takes_all(&self) -> bool {
        matches!(self.position, Exhibit::Waiting(..))
    }

    /// Each set of answers that is marked right.
    pub fn accepted(&self) -> impl Iterator<Item = &[Answer]> {
        self.answers.chunks(if self.takes_all() { self.answers.len().max(1) } else { 1 })
    }

    /// Marks what the player has given.
    pub fn is_right(&self, given: &[Answer]) -> bool {
        let has_all = |these: &[Answer], those: &[Answer]| those.iter().all(|answer| these.contains(answer));
        self.accepted().any(|right| has_all(given, right) && has_all(right, given))
    }
}

/// Why there is no drill.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DrillError {
    /// The seed is too long.
    #[error("the seed of a drill has at most {LONGEST_SEED} bytes")]
    LongSeed,
    /// None of the hands that were played gave one.
    #[error("no such drill came up; choose a commoner fan, or another kind")]
    TooRare,
}

/// Which drill is wanted.
#[derive(Clone, Debug)]
pub struct Order {
    /// What it asks.
    pub topic: Topic,
    /// Any text. One that ends in `/2` or `/3` asks for a harder grade.
    pub seed: String,
    /// A fan that the hand must have, or be heading for.
    pub fan: Option<Fan>,
}

/// Each decision of one hand between bots of level 3, whose moves never change.
fn decisions(seed: &str, number: usize, position: Option<Layout>, passes_wins: bool) -> Vec<(Game, Seat)> {
    let seed = Seed::new(format!("drill {number} {seed}").as_bytes()).expect("it is short");
    let setup = Setup { hand_no: 1 + (number * 5 % 16) as u8, position, ..Setup::new(seed) };
    let (mut game, mut decisions) = (Game::new(setup).expect("it is an ordinary hand"), Vec::new());
    while let Some(seat) = game.next_in_first_hand() {
        decisions.push((game.clone(), seat));
        let mut known = Knowledge::of(&game, seat);
        known.legal.win &= !passes_wins;
        let choice = Level::Planner.choose(&known).expect("it is waited on");
        game.apply(seat, choice).expect("a bot's move is legal");
    }
    decisions
}

impl Order {
    /// The positions of one more hand, in a random order, after so much work.
    fn positions(&self, seed: &str, number: usize, work: usize, random: &mut Rng) -> Vec<(Game, Seat)> {
        let lacked = if work >= WORK[2] { 1 + number % 3 } else { near::USUALLY_LACKED };
        // The example of a small fan is no win, so a common one is better met in plain play.
        let near = self.fan.filter(|fan| work >= WORK[1] && (near::is_rare(*fan) || main_fan([*fan]).is_some()));
        let layout = near.and_then(|fan| near::deal(fan, lacked, random));
        // The first turns are the dear ones, so where no table is shown the hand goes on, to more waits and wins.
        let mut positions = decisions(seed, number, layout, matches!(self.topic, Topic::Score | Topic::Waits));
        positions.retain(|(_, seat)| near.is_none() || (*seat == Seat::ALL[0]) != (self.topic == Topic::Safe));
        shuffle(&mut positions, random);
        positions
    }

    /// Plays hands until one has the drill. Gives that game as it then stood too, and the seat that is asked.
    pub fn find(&self, cores: Cores) -> Result<(Drill, Game, Seat), DrillError> {
        if self.seed.len() > LONGEST_SEED {
            return Err(DrillError::LongSeed);
        }
        let (seed, grade) = (format!("{} {}", self.topic, self.seed), graded(&self.seed).1);
        let random = &mut Rng::with_seed(number_of(&seed));
        let (mut number, wants_pass) = (usize::from(random.u8(..16)), Some(random.bool()));
        let mut work = if self.fan.is_some_and(near::is_rare) { WORK[1] } else { 0 };
        let mut of_other_grades = Vec::new();
        while work < WORK[3] {
            let grade = (work < WORK[0]).then_some(grade);
            let earlier = if grade.is_none() { of_other_grades.pop() } else { None };
            let positions = earlier.unwrap_or_else(|| {
                let positions = self.positions(&seed, number, work, random);
                (number, work) = (number + 1, work + WORK_OF_A_HAND);
                positions
            });
            let mut poser = Poser { topic: self.topic, fan: self.fan, grade, wants_pass, cores, random, work: 0 };
            let posed =
                |(game, seat): &(Game, Seat)| Some((poser.pose(&Knowledge::of(game, *seat))?, game.clone(), *seat));
            if let Some(found) = positions.iter().find_map(posed) {
                return Ok(found);
            }
            work += poser.work;
            of_other_grades.extend(grade.map(|_| positions));
        }
        Err(DrillError::TooRare)
    }
}

#[test]
fn every_fan_that_a_hand_can_aim_at_has_a_drill_which_can_be_shared() {
    let fans = Vec::from_iter(Fan::numbered().iter().copied().filter(|fan| near::can_aim_at(*fan)));
    let has_drill = |fan: &Fan| {
        let (drill, game, seat) =
            Order { topic: Topic::Score, seed: "any".into(), fan: Some(*fan) }.find(Cores::ONE).ok()?;
        let sent = Knowledge::of(&game, seat).to_string().parse().unwrap();
        let shared = Drill::of_shared(Topic::Score, Some(*fan), &sent, Cores::ONE)?;
        Some(
            matches!(drill.position, Exhibit::Won(tally) if tally.keys().contains(fan))
                && shared.answers == drill.answers,
        )
    };
    let lacking = fans.iter().zip(Cores::ALL.map(&fans, has_drill)).filter(|(_, found)| *found != Some(true));
    assert_eq!(Vec::from_iter(lacking), []);
}
