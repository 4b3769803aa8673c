//! A drill, as a screen shows it.

use crate::draft::Draft;
use crate::route::RouteView;
use crate::scene::{MeldView, Naming, Scene, Viewer};
use mahjong::{Bag, Hand, Kind};
use play::line::Situation;
use plumbing::parallel::Cores;
use serde::Serialize;
use speech::{Lang, Message, drill};
use study::learn::{Answer, Drill, Exhibit, Topic};
use study::review::Review;

/// The drill of a mistake that was made in this position, in the disguise that a number chooses.
pub fn of_mistake(position: &Situation, disguise: u32, cores: Cores) -> Option<(Topic, Drill)> {
    Drill::of_position(Draft::of_situation(position).disguised(disguise).line().parse().ok()?, cores)
}

/// The line of each mistake of a review that makes a drill.
pub fn lines_of_mistakes(review: &Review) -> impl Iterator<Item = String> {
    review.decisions.iter().filter(|made| made.makes_drill()).map(|made| made.known.to_string())
}

/// A drill's position, as a line for advice or for the scorer.
pub fn line(drill: &Drill) -> String {
    let (hand, tile, context) = match &drill.position {
        Exhibit::Won(tally) => tally.inputs(),
        Exhibit::Waiting(hand, context, _) => (hand, None, context),
        Exhibit::Table(known, _) => return known.to_string(),
    };
    Draft::of_hand(hand, tile, context).line()
}

/// A hand with no table about it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct LoneHand {
    melds: Vec<MeldView>,
    concealed: Bag,
    /// The tile that it wins on, which is not among those.
    winning: Option<Kind>,
}

impl LoneHand {
    /// Lays out a hand, with its winning tile apart.
    pub fn of(hand: &Hand, winning: Option<Kind>) -> LoneHand {
        let meld = |meld: &mahjong::Meld| MeldView::of((*meld).into(), None);
        let concealed = hand.concealed().without(winning.into_iter().collect());
        LoneHand { melds: hand.melds().iter().map(meld).collect(), concealed, winning }
    }
}

/// One drill.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct DrillView {
    kind: Topic,
    name: &'static str,
    grade: u8,
    line: String,
    /// It has a table, or else a hand.
    scene: Option<Scene>,
    hand: Option<LoneHand>,
    question: Message,
    choices: Vec<Message>,
    /// Each set of choices that is right, by their places in order.
    accepted: Vec<Vec<usize>>,
    /// Whether every right choice must be made, and not just one.
    takes_all: bool,
    /// Why the answer is right, and the same for each choice that is wrong.
    why: Message,
    why_not: Vec<Option<Message>>,
    routes: Vec<RouteView>,
}

impl DrillView {
    /// Shows a drill of this topic.
    pub fn of(topic: Topic, posed: &Drill, lang: Lang) -> DrillView {
        let viewer = Viewer { lang, naming: Naming::BySide(&[]), numbers_hands: false };
        let (scene, hand, routes) = match &posed.position {
            Exhibit::Won(tally) => (None, Some(LoneHand::of(tally.inputs().0, tally.inputs().1)), &[][..]),
            Exhibit::Waiting(hand, ..) => (None, Some(LoneHand::of(hand, None)), &[][..]),
            Exhibit::Table(known, advice) => (Some(viewer.scene(known)), None, advice.open_routes()),
        };
        let places = |right: &[Answer]| {
            (0..posed.choices.len()).filter(|place| right.contains(&posed.choices[*place])).collect()
        };
        let why_not =
            |choice: &Answer| (!posed.answers.contains(choice)).then(|| drill::why(lang, topic, posed, Some(*choice)));
        DrillView {
            kind: topic,
            name: drill::name(lang, topic),
            grade: posed.grade,
            line: line(posed),
            scene,
            hand,
            question: drill::question(lang, topic, posed),
            choices: posed.choices.iter().map(|choice| lang.word(choice).capitalised()).collect(),
            accepted: posed.accepted().map(places).collect(),
            takes_all: posed.takes_all(),
            why: drill::why(lang, topic, posed, None),
            why_not: posed.choices.iter().map(why_not).collect(),
            routes: routes.iter().filter(|_| topic != Topic::Safe).map(|route| RouteView::of(route, lang)).collect(),
        }
    }
}
