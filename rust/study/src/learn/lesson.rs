//! The lessons, for somebody who has never played. Each is a file of `rust/study/lessons`, which `docs/learn.md` describes.

use super::{Answer, Topic};
use mahjong::notation::{Dialect, parse_tiles};
use mahjong::score::Fan;
use mahjong::{Bag, Kind, KindSet};
use serde::{Deserialize, Deserializer};
use std::sync::LazyLock;
use table::game::Move;
use table::seat::Knowledge;

macro_rules! lessons {
    ($($name:literal)+) => { [$(include_str!(concat!("../../lessons/", $name, ".json"))),+] };
}

static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
    let texts = lessons!("tiles" "sets" "turns" "calls" "minimum" "winds" "small_fans" "shifted_chows" "triple_chow"
        "straights" "all_types" "half_flush" "all_pungs" "seven_pairs" "rivals");
    texts.iter().map(|text| serde_json::from_str(text).expect("a test reads every lesson")).collect()
});

/// In English and in Chinese. A slot holds some tiles, the key of a fan, or 0 for the tile of a wrong answer.
pub type Words = [String; 2];

/// A row of steps on one subject.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    /// Its name in an address, and in a learner's library.
    pub key: String,
    /// Its name for people.
    pub title: Words,
    /// The fan whose route it teaches. Its practice hand is dealt near that.
    pub fan: Option<Fan>,
    /// The drills that follow it, each narrowed to a fan or not.
    pub drills: Vec<(Topic, Option<Fan>)>,
    /// In order.
    pub steps: Vec<Step>,
}

/// The one thing to do in a step.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Task {
    /// Tap all of these tiles.
    Tap(#[serde(deserialize_with = "bag")] Bag),
    /// Throw any one of these.
    Throw(#[serde(deserialize_with = "bag")] Bag),
    /// Make the move that has this word.
    Call(String),
}

/// A position, a few words, and one thing to do.
#[derive(Debug, Deserialize)]
pub struct Step {
    line: String,
    /// What is said before it.
    pub say: Words,
    /// What is to be done.
    #[serde(flatten)]
    pub task: Task,
    /// What is said once that is done.
    pub then: Option<Words>,
    /// The terms and fans that it is the first to use.
    #[serde(default)]
    pub teaches: Vec<String>,
    /// The tiles that make the lesson's fan.
    #[serde(default, deserialize_with = "bag")]
    core: Bag,
    /// What is said to some tiles, to the move with some word, or with `*` to anything else.
    #[serde(default)]
    wrong: Vec<(String, Words)>,
}

/// What is wrong with an answer.
#[derive(Clone, Copy, Debug)]
pub enum Slip<'a> {
    /// What the step itself says of it.
    Told(&'a Words),
    /// It is another tile than those that were asked for.
    OtherTile,
    /// It does not take a win.
    MissesWin,
    /// It lets a tile go that should be claimed.
    LetsGo,
    /// It throws one of these, which make the lesson's fan.
    OfFan(Fan, Bag),
    /// It throws one of these, which are a pung, a pair, a chow, or the start of one.
    Breaks(Bag),
}

fn tiles(text: &str) -> Option<Bag> {
    Bag::from_tiles(parse_tiles(text, Dialect::Native).ok()?).ok()
}

fn bag<'de, D: Deserializer<'de>>(from: D) -> Result<Bag, D::Error> {
    tiles(&String::deserialize(from)?).ok_or_else(|| serde::de::Error::custom("these are not tiles"))
}

/// The tiles that one of a hand goes with, itself among them.
fn group_of(tile: Kind, held: Bag) -> Option<Bag> {
    let with = |steps: &[i8]| {
        let kinds = steps.iter().map(|step| tile.shifted(*step)).collect::<Option<KindSet>>()? | KindSet::of(tile);
        kinds.is_within(held.kinds()).then(|| kinds.into())
    };
    let runs: [&[i8]; 7] = [&[-2, -1], &[-1, 1], &[1, 2], &[-1], &[1], &[-2], &[2]];
    if held.count(tile) > 1 { Some(held.only(KindSet::of(tile))) } else { runs.into_iter().find_map(with) }
}

impl Lesson {
    /// In the order in which they are taken.
    pub fn all() -> &'static [Lesson] {
        &LESSONS
    }

    /// Whether some step teaches this fan.
    pub(super) fn any_teaches(fan: Fan) -> bool {
        LESSONS.iter().flat_map(|lesson| &lesson.steps).any(|step| step.teaches.iter().any(|term| term == fan.as_str()))
    }

    /// What is wrong with an answer to one of its steps that is not right. A test checks that there is always something.
    pub fn slip<'a>(&self, step: &'a Step, answer: Answer) -> Option<Slip<'a>> {
        let is_named = |name: &str| match answer {
            Answer::Tile(tile) => tiles(name).is_some_and(|tiles| tiles.count(tile) > 0),
            Answer::Move(choice) => name == choice.word(),
            _ => false,
        };
        if let Some((_, words)) = step.wrong.iter().find(|(name, _)| name == "*" || is_named(name)) {
            return Some(Slip::Told(words));
        }
        let held = step.known().hand.concealed();
        match (&step.task, answer) {
            (Task::Tap(_), _) => Some(Slip::OtherTile),
            (Task::Call(word), _) if word == Move::Win.word() => Some(Slip::MissesWin),
            (_, Answer::Move(Move::Pass)) => Some(Slip::LetsGo),
            (_, Answer::Tile(tile)) if held.count(tile) == step.core.count(tile) => {
                Some(Slip::OfFan(self.fan?, step.core))
            }
            (_, Answer::Tile(tile)) => group_of(tile, held).map(Slip::Breaks),
            _ => None,
        }
    }
}

impl Step {
    /// Its position.
    pub fn known(&self) -> Knowledge<'static> {
        self.line.parse().expect("a test plays every step")
    }

    /// All that the learner can do: tap any tile of the hand, or make any legal move.
    pub fn answers(&self) -> Vec<Answer> {
        match self.task {
            Task::Tap(_) => self.known().hand.concealed().kinds().into_iter().map(Answer::Tile).collect(),
            _ => self.known().legal.moves().map(Answer::of_move).collect(),
        }
    }

    /// Whether it accepts this one.
    pub fn is_right(&self, answer: Answer) -> bool {
        match (&self.task, answer) {
            (Task::Tap(tiles) | Task::Throw(tiles), Answer::Tile(tile)) => tiles.count(tile) > 0,
            (Task::Call(word), Answer::Move(choice)) => word == choice.word(),
            _ => false,
        }
    }
}
