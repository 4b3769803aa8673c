//! Whether a position makes a good drill. One whose answer could be argued with makes none.

use super::{Answer, Drill, Exhibit, Lesson, Topic, Usage, near};
use advice::route::rival::Signs;
use advice::route::{RivalRoute, main_fan};
use advice::{Advice, Brief, Choice, Estimate, Estimator, Stance};
use fastrand::Rng;
use mahjong::score::{self, Context, Fan, MINIMUM, RuleSet, Tally};
use mahjong::shanten::Analysis;
use mahjong::{Bag, Group, Hand, Kind, KindSet, Named, Seat};
use play::players::Level;
use plumbing::luck::shuffle;
use plumbing::parallel::Cores;
use table::game::Move;
use table::seat::Knowledge;

const TOTALS_OFFERED: u16 = 8;
const FANS_OFFERED: usize = 4;
const DANGERS_OFFERED: usize = 3;
/// A wrong move is at least this many points worse than the best, beyond its margin.
pub(super) const CLEARLY_WORSE: f64 = 1.0;
/// The safe tile has at most this part of the danger of any other that is offered.
const FAR_SAFER: f64 = 0.25;
/// A rival can be read if its route has this chance, and is narrow.
const TELLING_ROUTE: f64 = 0.3;

/// The most work that is spent on the positions of one hand, and that of a look. That of advice on one position is 1.
const MOST_WORK: usize = 24;
const WORK_OF_A_LOOK: usize = 50;

/// Hands of a higher shanten than these seldom have one clear move, and take longest to look at.
const FURTHEST_THROW: i8 = 1;
const FURTHEST_CALL: i8 = 2;

/// The least of each grade, for the share of a route, the lead of a move, and the danger of a tile.
const SHARES: [f64; 3] = [0.85, 0.7, 0.6];
const LEADS: [f64; 3] = [5.0, 3.5, 2.5];
const DANGERS: [f64; 3] = [0.08, 0.05, 0.03];

/// The easiest grade whose least this figure has.
fn grade_of(figure: f64, leasts: [f64; 3]) -> Option<u8> {
    (1..).zip(leasts).find(|(_, least)| figure >= *least).map(|(grade, _)| grade)
}

/// Whether the seat can neither win nor make a kong, which no drill asks about.
pub(super) fn is_plain(known: &Knowledge) -> bool {
    known.legal.moves().all(|choice| !matches!(choice, Move::Win | Move::Kong { .. }))
}

/// These rule out most positions, at a quarter of the cost of advice.
fn estimates(known: &Knowledge) -> Option<Vec<Estimate>> {
    known.check().is_ok().then(|| advice::estimates(known))
}

fn winds_of(known: &Knowledge) -> Context {
    Context {
        prevailing: Some(known.board.prevailing),
        seat: Some(known.board.wind_of(known.seat)),
        ..Context::default()
    }
}

/// A win's score, if every rule set gives it the same. For some rare fans they never do, so any score will do if one of those is wanted.
fn undisputed(hand: &Hand, tile: Kind, context: Context, wanted: Option<Fan>) -> Option<Tally> {
    let under = |rules| score::score(hand, Some(tile), &Context { rules, ..context }).ok()?;
    let tally = under(context.rules)?;
    let is_melded = hand.melds().iter().any(|meld| meld.kinds().contains(tile));
    let agrees = |rules: &RuleSet| under(*rules).is_some_and(|other| other.points() == tally.points());
    let is_excused = wanted.is_some_and(near::is_rare);
    (!is_melded && (is_excused || RuleSet::ALL.iter().all(agrees))).then_some(tally)
}

/// Makes drills of the positions of one hand.
pub(super) struct Poser<'a> {
    pub topic: Topic,
    /// Each is `None` if any will do.
    pub fan: Option<Fan>,
    pub grade: Option<u8>,
    pub wants_pass: Option<bool>,
    pub cores: Cores,
    pub random: &'a mut Rng,
    pub work: usize,
}

impl Poser<'_> {
    pub fn pose(&mut self, known: &Knowledge) -> Option<Drill> {
        let is_call = |choice: Move| matches!(choice, Move::Chow { .. } | Move::Pung);
        let throws = is_plain(known) && !known.legal.discards.is_empty();
        let is_within = |shanten| Analysis::of(&known.hand).is_ok_and(|hand| hand.shanten() <= shanten);
        let can_be_read = |rival: Seat| {
            known.board.melds[rival].len() >= 2 && self.telling(&Signs::of(known, rival).routes()).is_some()
        };
        match self.topic {
            Topic::Score => self.score(known),
            Topic::Waits => self.waits(known),
            Topic::Route if throws => self.route(known),
            Topic::Throw if throws && is_within(FURTHEST_THROW) => self.best_move(known),
            Topic::Call if is_plain(known) && known.legal.moves().any(is_call) && is_within(FURTHEST_CALL) => {
                self.best_move(known)
            }
            Topic::Safe if throws && known.rivals().into_iter().any(can_be_read) => self.safe(known),
            _ => None,
        }
    }

    fn fitting(&self, grade: u8) -> Option<u8> {
        self.grade.is_none_or(|wanted| wanted == grade).then_some(grade)
    }

    /// The same, but a beginner is not asked about a main fan that no lesson has shown, unless they name a fan.
    fn fitting_with(&self, grade: u8, main: Option<Fan>) -> Option<u8> {
        let is_strange = self.fan.is_none() && main.is_some_and(|fan| !Lesson::any_teaches(fan));
        self.fitting(if is_strange { grade.max(2) } else { grade })
    }

    fn has_fan(&self, fans: &[Fan]) -> bool {
        self.fan.is_none_or(|fan| fans.contains(&fan))
    }

    fn score(&mut self, known: &Knowledge) -> Option<Drill> {
        let won = known.tally()?;
        let (hand, tile, Context { by, .. }) = won.inputs();
        let context = Context { by: by.filter(|by| *by != score::By::Rob), ..winds_of(known) };
        let tally = undisputed(&hand.with_flowers(KindSet::EMPTY), tile?, context, self.fan)
            .filter(|_| context.by.is_some())?;
        if tally.points() < MINIMUM || !self.has_fan(&tally.keys()) {
            return None;
        }
        let main = main_fan(tally.keys());
        let by_fans = match tally.keys().len() {
            ..=3 if main.is_some() => 1,
            ..=4 => 2,
            _ => 3,
        };
        let grade = self.fitting_with(by_fans, main)?;
        let lowest = (tally.points() - self.random.u16(..TOTALS_OFFERED)).max(MINIMUM);
        let choices = (lowest..lowest + TOTALS_OFFERED).map(Answer::Points).collect();
        Some(Drill { position: Exhibit::Won(tally), grade, choices, answers: vec![Answer::Points(tally.points())] })
    }

    fn waits(&mut self, known: &Knowledge) -> Option<Drill> {
        let (hand, context) = (known.hand.with_flowers(KindSet::EMPTY), winds_of(known));
        let waits = score::waits(&hand, &context, Bag::EMPTY).ok().filter(|_| hand.total() == Hand::FULL)?;
        let on_discard = Context { by: Some(score::By::Discard), ..context };
        let tally = |wait: &score::WaitWorth| {
            Some((wait.tile, undisputed(&hand.with(wait.tile).ok()?, wait.tile, on_discard, self.fan)?))
        };
        let mut wins = waits.iter().map(tally).collect::<Option<Vec<_>>>()?;
        wins.retain(|(_, tally)| tally.basic() >= MINIMUM);
        let (_, wanted) = wins.iter().find(|(_, tally)| self.has_fan(&tally.keys()))?;
        let by_waits = match waits.len() {
            3.. => 3,
            count if wins.len() < count => 2,
            _ => 1,
        };
        let grade = self.fitting_with(by_waits, main_fan(wanted.keys()))?;
        let near = hand.concealed().kinds() | waits.iter().map(|wait| wait.tile).collect::<KindSet>();
        let groups = Group::ALL.into_iter().map(Group::kinds).filter(|kinds| !(*kinds & near).is_empty());
        let (choices, answers) =
            (groups.flatten().map(Answer::Tile).collect(), wins.iter().map(|(tile, _)| Answer::Tile(*tile)).collect());
        Some(Drill { position: Exhibit::Waiting(hand, context, waits), grade, choices, answers })
    }

    /// The position and its quick advice.
    fn advise(&mut self, known: &Knowledge) -> Option<(Knowledge<'static>, Advice)> {
        let known = (self.work < MOST_WORK).then(|| known.clone().into_owned())?;
        self.work += 1;
        let advice = Advice::toward(&known, &Brief::default()).ok()?;
        Some((known, advice))
    }

    fn is_heading_for_fan(&self, advice: &Advice) -> bool {
        self.has_fan(advice.routes.first().and_then(|first| first.fan).as_slice())
    }

    fn route(&mut self, known: &Knowledge) -> Option<Drill> {
        let (known, advice) = self.advise(known).filter(|(_, advice)| self.is_heading_for_fan(advice))?;
        let first = advice.open_routes().first()?;
        let (fan, grade) = (first.fan?, self.fitting_with(grade_of(first.share, SHARES)?, first.fan)?);
        // A move that is about as good must not head elsewhere.
        let is_close = |option: &&Choice| advice.options[0].value - option.value < CLEARLY_WORSE;
        if advice.options.iter().filter(is_close).any(|option| option.heading != Some(Some(fan))) {
            return None;
        }
        let mut common = Fan::numbered().to_vec();
        common.sort_by_key(|fan| Usage::counted().rarity(*fan));
        shuffle(&mut common[..3 * FANS_OFFERED], self.random);
        let mut fans = vec![fan];
        for other in advice.routes.iter().filter_map(|route| route.fan).chain(common) {
            if fans.len() < FANS_OFFERED && !fans.contains(&other) && !first.target.fans.contains(&other) {
                fans.push(other);
            }
        }
        shuffle(&mut fans, self.random);
        let position = Exhibit::Table(known.into(), advice.into());
        Some(Drill {
            position,
            grade,
            choices: fans.into_iter().map(Answer::Fan).collect(),
            answers: vec![Answer::Fan(fan)],
        })
    }

    /// A move that the quick advice puts well ahead, and that stays ahead when the look compares it with the next best.
    fn best_move(&mut self, known: &Knowledge) -> Option<Drill> {
        let [best, second, ..] = estimates(known)?[..] else { return None };
        let (choice, is_throw) = (best.choice?, self.topic == Topic::Throw);
        let by_lead = grade_of((best.value() - second.value()).into(), LEADS)?;
        // A throw is hard too if whoever only counts tiles would miss it.
        let grade = self.fitting(if is_throw && Level::Eager.choose(known) != best.choice { 3 } else { by_lead })?;
        if !is_throw && self.wants_pass == Some(choice != Move::Pass) {
            return None;
        }
        let (known, _) = self.advise(known).filter(|(_, quick)| self.is_heading_for_fan(quick))?;
        self.work += WORK_OF_A_LOOK;
        let at_two =
            |estimator: &Estimator, options: &[Estimate]| estimator.look(options, |place, _| place == 1, self.cores);
        let deep = Advice::corrected_by(&known, &Brief::default(), at_two).ok()?;
        let is_beaten =
            |other: &Choice| deep.options[0].value - other.value >= CLEARLY_WORSE + other.margin.unwrap_or(0.0);
        if deep.options[0].choice != best.choice || !deep.options[1..].iter().all(is_beaten) {
            return None;
        }
        let (choices, answers) = (known.legal.moves().map(Answer::of_move).collect(), vec![Answer::of_move(choice)]);
        Some(Drill { position: Exhibit::Table(known.into(), deep.into()), grade, choices, answers })
    }

    /// A rival's first route, if it says enough.
    fn telling<'r>(&self, routes: &'r [RivalRoute]) -> Option<&'r RivalRoute> {
        routes.first().filter(|route| route.is_narrow() && route.chance >= TELLING_ROUTE && self.has_fan(&[route.fan]))
    }

    fn safe(&mut self, known: &Knowledge) -> Option<Drill> {
        let fits = |option: &&Estimate| {
            grade_of(option.risk.danger.into(), DANGERS)
                .is_some_and(|own| self.grade.is_none_or(|wanted| own <= wanted))
        };
        estimates(known)?.iter().filter(fits).nth(DANGERS_OFFERED - 1)?;
        let (known, advice) = self.advise(known).filter(|(_, advice)| advice.stance != Stance::Win)?;
        let threat = advice.readiest();
        let mut options = Vec::from_iter(&advice.options);
        options.sort_by(|a, b| b.danger.total_cmp(&a.danger));
        let safest = options.pop()?;
        options.retain(|option| option.feared == Some(threat.side));
        let dangerous = options.get(..DANGERS_OFFERED)?;
        let least_danger = dangerous.last()?.danger;
        let has_reason = self.telling(&threat.routes)?.wants.contains(dangerous[0].discard()?);
        let grade = grade_of(least_danger, DANGERS).filter(|_| has_reason && safest.danger <= FAR_SAFER * least_danger);
        let grade = self.fitting(grade?)?;
        let tiles = KindSet::from_iter(dangerous.iter().chain([&safest]).filter_map(|option| option.discard()));
        let (choices, answers) = (tiles.into_iter().map(Answer::Tile).collect(), vec![Answer::Tile(safest.discard()?)]);
        Some(Drill { position: Exhibit::Table(known.into(), advice.into()), grade, choices, answers })
    }
}
