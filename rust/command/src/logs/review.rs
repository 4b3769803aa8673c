//! `mahjong review`: how well a player played, and what cost them most.

use crate::advice::percent;
use crate::page::{Format, Page, Report, capitalised};
use crate::phrase::Phrase;
use mahjong::Seat;
use play::advice::{Choice, Stance, Threat, Versus};
use play::game::{Game, Left, Phase};
use play::parallel::Cores;
use play::records::{FalseWin, Foul, Match, Problem, Seated, shown_name};
use play::review::{Cause, Decision, Figures, Grade, MISTAKE, Review};
use serde::{Serialize, Serializer};
use std::collections::BTreeMap;
use words::Excerpt;

const MISTAKES_SHOWN: usize = 5;

/// A false win, after which its hand went on.
#[derive(Clone, Debug, Serialize)]
pub(super) struct FalseCall {
    hand_no: u8,
    /// The seat in which the caller began the game.
    seat: Seat,
    player: Option<String>,
}

/// What stops one hand of a game.
#[derive(Clone, Debug)]
pub struct Fault {
    /// The hand's name, if too little of it was read for the problem to say which it is.
    pub name: Option<String>,
    /// What is wrong.
    pub problem: Problem,
}

impl std::fmt::Display for Fault {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.name.iter().try_for_each(|name| write!(f, "{name}: "))?;
        self.problem.fmt(f)
    }
}

/// The totals where a game, or the record of it, stops.
#[derive(Clone, Copy, Debug)]
pub(super) struct Outcome {
    pub hand_no: u8,
    /// The player's seat in that hand.
    pub seat: Seat,
    pub totals: [i32; 4],
    /// Only a whole game awards table points.
    pub is_whole_game: bool,
}

/// The review of one player, with what is known of their game.
#[derive(Clone, Debug)]
pub struct Reviewed {
    pub(super) id: Option<String>,
    pub(super) player: Option<String>,
    /// The seat in which they began.
    pub(super) seat: Seat,
    pub(super) review: Review,
    /// The faults at which hands stop.
    pub(super) problems: Vec<Fault>,
    pub(super) forfeit: Option<(Seat, Foul)>,
    false_wins: Vec<FalseCall>,
    /// For a game of several hands.
    pub(super) outcome: Option<Outcome>,
    /// By hand, the name of the player in each seat.
    pub(super) players: BTreeMap<u8, Vec<String>>,
    /// Whether it is a single match, whose hand's number only stands for its wind.
    pub(super) is_one_hand: bool,
}

impl Reviewed {
    /// Reviews one seat of a game.
    pub fn of_game(game: &Game, seat: Seat, cores: Cores) -> Reviewed {
        Reviewed::new(Review::of(game, seat, cores), Some(game), seat)
    }

    fn new(review: Review, game: Option<&Game>, seat: Seat) -> Reviewed {
        let is_one_hand = game.is_some_and(|game| matches!(game.board().left, Left::Separate(_)));
        let is_whole_game = game.is_some_and(|game| game.phase() == Phase::Finished);
        let last = review.closes.last().filter(|_| review.closes.len() > 1);
        let outcome = last.map(|last| Outcome { hand_no: last.end.hand, seat, totals: last.end.totals, is_whole_game });
        let (id, player, problems, forfeit, false_wins, players) = Default::default();
        Reviewed { id, player, seat, review, problems, forfeit, false_wins, outcome, players, is_one_hand }
    }

    /// Reviews one seat of a match, for the player who began the game in the seat `start`.
    pub(super) fn of_match(replayed: &Match, seat: Seat, start: Seat, cores: Cores) -> Reviewed {
        let Match { report, problem, game, players, seated, forfeit, false_wins, .. } = replayed;
        let hand_no = seated.as_ref().map(|seated| seated.hand_no).or(game.as_ref().map(|game| game.setup().hand_no));
        let false_call = |&FalseWin { seat, .. }: &FalseWin| {
            let (Seated { hand_no, starts, .. }, player) = (seated.as_ref()?, replayed.player(seat).map(String::from));
            Some(FalseCall { hand_no: *hand_no, seat: starts[seat], player })
        };
        Reviewed {
            id: seated.as_ref().map(|seated| seated.game.clone()).or(report.id.clone()),
            player: replayed.player(seat).map(String::from),
            seat: start,
            problems: Vec::from_iter(problem.clone().map(|problem| Fault { name: None, problem })),
            forfeit: *forfeit,
            false_wins: false_wins.iter().filter_map(false_call).collect(),
            players: hand_no.map(|hand_no| (hand_no, players.clone())).into_iter().collect(),
            ..Reviewed::new(Review::of_match(replayed, seat, cores), game.as_ref(), seat)
        }
    }

    /// Takes the outcome from a site's own payments, once all the hands of its record have come.
    pub(super) fn conclude(&mut self, hands: &[Seated]) {
        let ended = Vec::from_iter(hands.iter().filter_map(|hand| Some((hand, hand.totals_after()?))));
        let Some(&(last, totals)) = ended.iter().max_by_key(|(hand, _)| hand.hand_no).filter(|_| ended.len() > 1)
        else {
            return;
        };
        let is_whole_game = last.hand_no == last.last_hand && ended.len() == usize::from(last.last_hand);
        let seat = Seat::ALL.into_iter().find(|seat| last.starts[*seat] == self.seat);
        self.outcome = seat.map(|seat| Outcome { hand_no: last.hand_no, seat, totals, is_whole_game });
    }

    /// Takes in the same player's review of another hand.
    pub(super) fn merge(&mut self, other: Reviewed) {
        self.review.merge(other.review);
        self.problems.extend(other.problems);
        self.false_wins.extend(other.false_wins);
        self.players.extend(other.players);
    }
}

/// A sentence for each false win.
pub(super) fn false_calls(reviewed: &Reviewed, format: Format) -> impl Iterator<Item = String> {
    reviewed.false_wins.iter().map(move |FalseCall { hand_no, seat, player }| {
        let who = player.as_ref().map_or_else(|| say!(format, Seat, seat), |name| Excerpt::of(name).as_str().into());
        say!(format, CalledFalsely, hand_no, who)
    })
}

/// The player's name, or else their seat.
pub(super) fn who(reviewed: &Reviewed, format: Format) -> String {
    reviewed.player.clone().unwrap_or_else(|| say!(format, Seat, reviewed.seat))
}

/// Where a decision stands in its game.
pub(super) fn moment(reviewed: &Reviewed, decision: &Decision, format: Format) -> String {
    let turn = format.turn(decision.shown_turn());
    if reviewed.is_one_hand { capitalised(&turn) } else { say!(format, HandAndTurn, decision.hand_no, turn) }
}

fn show_mistake(reviewed: &Reviewed, page: &mut Page, decision: &Decision) {
    let (Decision { lost, known, advice, .. }, format) = (decision, page.format);
    let hand = format.hand(&known.hand);
    let held = known.board.offered.map(|tile| say!(format, OfferedTile, hand, format.tile(tile))).unwrap_or(hand);
    let (grade, cause) = (format.grade(decision.grade), format.cause(decision.cause));
    page.note(&say!(format, Lost, moment(reviewed, decision, format), format!("{lost:.1}"), grade, cause, held));
    page.line(&format!(
        "    {} {}",
        say!(format, Played),
        say!(format, Sentence, format.move_words(Some(decision.choice)))
    ));
    page.wrapped(&format!("    {}", say!(format, Better)), format.recommendation(known, advice).split(' '));
}

impl Format {
    pub(super) fn grade(self, grade: Grade) -> &'static str {
        [Phrase::Best, Phrase::Close, Phrase::Slip, Phrase::Mistake, Phrase::Blunder][grade as usize].text(self.lang)
    }

    pub(super) fn cause(self, cause: Cause) -> &'static str {
        [Phrase::Speed, Phrase::Size, Phrase::Calls, Phrase::Danger][cause as usize].text(self.lang)
    }

    /// The agreement, the points lost and the mistakes.
    pub(super) fn summary(self, figures: &Figures) -> String {
        let Some(agreement) = figures.agreement() else { return say!(self, NoDecisions) };
        say!(
            self,
            Summary,
            percent(agreement),
            figures.decisions,
            format!("{:.1}", figures.lost_a_hand()),
            figures.mistakes
        )
    }

    pub(super) fn causes(self, figures: &Figures) -> String {
        let causes = figures.causes().into_iter().map(|(cause, lost)| format!("{} {lost:.1}", self.cause(cause)));
        let in_mistakes = figures.lost_in_mistakes() / figures.hands.max(1) as f64;
        say!(self, ByCause, self.joined(Phrase::List, causes), format!("{in_mistakes:.1}"))
    }
}

/// A decision with its options and their reasons.
#[derive(Serialize)]
struct Reasoned<'a> {
    #[serde(flatten)]
    decision: &'a Decision,
    options: &'a [Choice],
    stance: Stance,
    versus: Option<Versus>,
    threats: &'a [Threat; 3],
    sentence: String,
}

#[derive(Serialize)]
struct AsData<'a> {
    #[serde(rename = "match")]
    id: Option<&'a str>,
    player: Option<&'a str>,
    seat: Seat,
    agreement: Option<f64>,
    lost: f64,
    lost_in_mistakes: f64,
    hands: usize,
    mistakes: usize,
    causes: BTreeMap<Cause, f64>,
    decisions: Vec<Reasoned<'a>>,
    problem: Option<String>,
    false_wins: &'a [FalseCall],
}

/// A review with its sentences. It serializes as `review --json` prints it.
#[derive(Clone, Copy, Debug)]
pub struct Commentary<'a> {
    /// The review.
    pub reviewed: &'a Reviewed,
    /// How its sentences are worded.
    pub format: Format,
}

impl Serialize for Commentary<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let reviewed = self.reviewed;
        let reasoned = |decision| {
            let Decision { advice, known, .. }: &Decision = decision;
            let sentence = self.format.recommendation(known, advice);
            Reasoned {
                decision,
                options: &advice.options,
                stance: advice.stance,
                versus: advice.versus,
                threats: &advice.threats,
                sentence,
            }
        };
        let figures = reviewed.review.figures();
        let data = AsData {
            id: reviewed.id.as_deref(),
            player: reviewed.player.as_deref(),
            seat: reviewed.seat,
            agreement: figures.agreement(),
            lost: figures.lost(),
            lost_in_mistakes: figures.lost_in_mistakes(),
            hands: figures.hands,
            mistakes: figures.mistakes,
            causes: figures.causes(),
            decisions: reviewed.review.decisions.iter().map(reasoned).collect(),
            problem: (!reviewed.problems.is_empty())
                .then(|| Vec::from_iter(reviewed.problems.iter().map(Fault::to_string)).join("; ")),
            false_wins: &reviewed.false_wins,
        };
        data.serialize(serializer)
    }
}

impl Report for Commentary<'_> {
    fn show(&self, page: &mut Page) {
        let reviewed = self.reviewed;
        let (format, figures, decisions) = (page.format, reviewed.review.figures(), &reviewed.review.decisions);
        let player = reviewed.player.as_ref().map(|name| format!(" {}", Excerpt::of(name))).unwrap_or_default();
        let whose = format!("{}, {}{player}", shown_name(reviewed.id.as_deref()), say!(format, Seat, reviewed.seat));
        page.title(&say!(format, Labelled, whose, format.summary(&figures)));
        false_calls(reviewed, format).for_each(|sentence| page.note(&sentence));
        let costliest =
            Vec::from_iter(reviewed.review.costliest().into_iter().take(MISTAKES_SHOWN).map(|place| &decisions[place]));
        costliest.iter().for_each(|decision| show_mistake(reviewed, page, decision));
        match costliest.last() {
            None if decisions.is_empty() => {}
            None => page.note(&say!(format, NoMistake, MISTAKE)),
            Some(least) => {
                page.note(&format.causes(&figures));
                if least.grade == Grade::Slip {
                    page.note(&say!(format, SlipsMayBeOurs));
                }
            }
        }
    }
}
