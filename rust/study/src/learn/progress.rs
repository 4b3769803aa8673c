//! One player's results and mistakes over many games. It keeps sums, and only a few examples.

use super::{Theme, Usage};
use crate::review::{Close, Decision, Reviewed};
use advice::rounded;
use advice::route::main_fan;
use mahjong::Named;
use mahjong::score::{By, Fan, result};
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;
use std::collections::BTreeMap;
use table::game::Move;

const EXAMPLES_KEPT: usize = 3;
/// Fewer hands than a game's name no theme, however clear it looks.
const LEAST_HANDS: usize = 16;
/// So many standard errors are half of a 95% interval.
const Z: f64 = 1.96;

fn to_thousandths(figure: f64) -> f64 {
    rounded(figure as f32, 3)
}

/// A figure with its 95% interval.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Interval {
    /// What was found.
    pub value: f64,
    /// The lower end.
    pub low: f64,
    /// The upper end.
    pub high: f64,
}

impl Interval {
    /// Of a rate, by Wilson's method, which holds for few hands too.
    fn of_rate(count: usize, among: usize) -> Option<Interval> {
        let (rate, among) = (count as f64 / among as f64, Some(among as f64).filter(|among| *among > 0.0)?);
        let (middle, scale) = (rate + Z * Z / (2.0 * among), 1.0 + Z * Z / among);
        let half = Z * (rate * (1.0 - rate) / among + Z * Z / (4.0 * among * among)).sqrt();
        let [value, low, high] = [rate, (middle - half) / scale, (middle + half) / scale].map(to_thousandths);
        Some(Interval { value, low, high })
    }
}

/// The sums of a figure that each hand has.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
struct Sums {
    plain: f64,
    squared: f64,
}

impl Sums {
    fn add(&mut self, figure: f64) {
        *self = Sums { plain: self.plain + figure, squared: self.squared + figure * figure };
    }

    fn mean(self, hands: usize) -> f64 {
        self.plain / hands.max(1) as f64
    }

    /// The square of the mean's standard error.
    fn uncertainty(self, hands: usize) -> f64 {
        (self.squared - self.plain * self.mean(hands)).max(0.0) / (hands * hands.saturating_sub(1)) as f64
    }
}

/// A main fan of a player's wins.
#[derive(Clone, Debug, Serialize)]
pub struct MainFan {
    /// `None` for small fans alone.
    pub fan: Option<Fan>,
    /// How many wins had it.
    pub wins: usize,
    /// What part of the player's wins those are.
    pub share: f64,
    /// The same part of level 4's.
    pub usual: f64,
}

/// The points that one game's mistakes gave up a hand.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct GameLoss {
    /// The game's name.
    pub game: Option<String>,
    /// In all.
    pub lost: f64,
    /// By theme.
    pub themes: BTreeMap<Theme, f64>,
}

/// A mistake that is kept to be shown.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Example {
    /// Its position, as a line for advice.
    pub line: String,
    /// The move made.
    #[serde(rename = "move")]
    pub choice: Move,
    /// The first option.
    pub best: Move,
    /// The value given up.
    pub lost: f64,
}

/// A player's figures. They serialize only so that a page can hand them back, and that form is not kept stable.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Progress {
    /// The hands that reached their end.
    pub hands: usize,
    /// Those that the player won.
    pub wins: usize,
    /// The wins that were self-drawn.
    pub self_drawn: usize,
    /// The hands that another won on the player's tile.
    pub dealt_in: usize,
    /// The sum over the whole games, if there were any.
    pub table_points: Option<f64>,
    /// Each game, in order.
    pub trend: Vec<GameLoss>,
    points_won: u64,
    score: Sums,
    main_fans: BTreeMap<Fan, usize>,
    /// The hands in which any move was judged, or which ended.
    judged: usize,
    lost: BTreeMap<Theme, Sums>,
    examples: BTreeMap<Theme, Vec<Example>>,
}

impl Progress {
    fn add_result(&mut self, Close { end, known, .. }: &Close) {
        self.hands += 1;
        self.score.add(end.deltas[known.seat].into());
        self.dealt_in += usize::from(end.from == Some(known.seat));
        if end.winner == Some(known.seat) {
            self.wins += 1;
            self.self_drawn += usize::from(end.by == Some(By::SelfDraw));
            self.points_won += u64::from(end.points);
            if let Some(fan) = main_fan(end.fans.iter().map(|fan| fan.key)) {
                *self.main_fans.entry(fan).or_default() += 1;
            }
        }
    }

    /// Counts the mistakes of one hand, and gives their loss by theme.
    fn add_mistakes(&mut self, decisions: &[Decision]) -> BTreeMap<Theme, f64> {
        let mut lost = BTreeMap::<_, f64>::new();
        for mistake in decisions.iter().filter(|decision| decision.mistake) {
            let theme = Theme::of(mistake);
            *lost.entry(theme).or_default() += mistake.lost;
            let examples = self.examples.entry(theme).or_default();
            let example =
                Example { line: mistake.line(), choice: mistake.choice, best: mistake.best, lost: mistake.lost };
            examples.insert(examples.partition_point(|kept| kept.lost >= mistake.lost), example);
            examples.truncate(EXAMPLES_KEPT);
        }
        lost.iter().for_each(|(theme, lost)| self.lost.entry(*theme).or_default().add(*lost));
        lost
    }

    /// Counts one more game.
    pub fn add(&mut self, Reviewed { id, review, outcome, .. }: &Reviewed) {
        review.closes.iter().for_each(|close| self.add_result(close));
        if let Some(outcome) = outcome.filter(|outcome| outcome.is_whole_game) {
            *self.table_points.get_or_insert(0.0) += result::table_points(outcome.totals)[outcome.seat];
        }
        let by_hand = Vec::from_iter(review.decisions.chunk_by(|a, b| a.hand_no == b.hand_no));
        let hands = by_hand.len().max(review.closes.len());
        let mut themes = BTreeMap::from_iter(Theme::ALL.iter().map(|theme| (*theme, 0.0)));
        for (theme, lost) in by_hand.into_iter().flat_map(|decisions| self.add_mistakes(decisions)) {
            *themes.entry(theme).or_default() += lost / hands as f64;
        }
        let lost = to_thousandths(themes.values().sum());
        themes.values_mut().for_each(|lost| *lost = to_thousandths(*lost));
        self.judged += hands;
        self.trend.push(GameLoss { game: id.clone(), lost, themes });
    }

    /// How often the player does something that was counted.
    pub fn rate(&self, count: usize) -> Option<Interval> {
        Interval::of_rate(count, self.hands)
    }

    /// The points of an average win.
    pub fn mean_win(&self) -> Option<f64> {
        (self.wins > 0).then(|| to_thousandths(self.points_won as f64 / self.wins as f64))
    }

    /// The change in score of an average hand.
    pub fn mean_score(&self) -> Option<f64> {
        (self.hands > 0).then(|| to_thousandths(self.score.mean(self.hands)))
    }

    /// The same with its interval, if there are enough hands for one.
    pub fn score_interval(&self) -> Option<Interval> {
        let (mean, half) = (self.score.mean(self.hands), Z * self.score.uncertainty(self.hands).sqrt());
        let [value, low, high] = [mean, mean - half, mean + half].map(to_thousandths);
        (self.hands >= LEAST_HANDS).then_some(Interval { value, low, high })
    }

    /// The commonest first.
    pub fn fans(&self) -> Vec<MainFan> {
        let usage = Usage::counted();
        let main_fan = |(fan, wins): (Option<Fan>, usize)| {
            let (share, usual) = (to_thousandths(wins as f64 / self.wins as f64), usage.share(usage.as_main(fan)));
            MainFan { fan, wins, share, usual }
        };
        let small = (None, self.wins.saturating_sub(self.main_fans.values().sum()));
        let counts = self.main_fans.iter().map(|(fan, wins)| (Some(*fan), *wins)).chain([small]);
        let mut fans = Vec::from_iter(counts.filter(|(_, wins)| *wins > 0).map(main_fan));
        fans.sort_by_key(|fan| Reverse(fan.wins));
        fans
    }

    fn sums(&self, theme: Theme) -> Sums {
        self.lost.get(&theme).copied().unwrap_or_default()
    }

    /// The points that mistakes gave up a hand, by theme.
    pub fn themes(&self) -> BTreeMap<Theme, f64> {
        Theme::ALL.iter().map(|theme| (*theme, to_thousandths(self.sums(*theme).mean(self.judged)))).collect()
    }

    /// The theme that costs most, if the hands are enough to show that it leads every other.
    pub fn costliest(&self) -> Option<Theme> {
        let leads = |first: Sums, other: Sums| {
            let uncertainty = first.uncertainty(self.judged) + other.uncertainty(self.judged);
            first.mean(self.judged) - other.mean(self.judged) > Z * uncertainty.sqrt()
        };
        let mut themes = Theme::ALL.iter().copied().filter(|_| self.judged >= LEAST_HANDS);
        themes
            .find(|first| Theme::ALL.iter().all(|other| other == first || leads(self.sums(*first), self.sums(*other))))
    }

    /// The costliest mistakes of a theme.
    pub fn examples(&self, theme: Theme) -> &[Example] {
        self.examples.get(&theme).map_or(&[], Vec::as_slice)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use advice::{Advice, Brief, Choice};
    use mahjong::Seat;
    use play::players::Level;
    use plumbing::parallel::Cores;
    use table::game::{Game, Seed, Setup};
    use table::seat::Knowledge;

    /// The progress of a player who takes the option that a habit picks, against bots of level 4.
    fn with_habit(games: usize, habit: fn(&[Choice]) -> &Choice) -> Progress {
        let reviews = Cores::ALL.map(&Vec::from_iter(0..games), |number| {
            let mut game = Game::new(Setup::new(Seed::new(format!("habit {number}").as_bytes()).unwrap())).unwrap();
            while let Some(seat) = game.waiting_on().next() {
                let known = Knowledge::of(&game, seat);
                let own = || habit(&Advice::toward(&known, &Brief::default()).unwrap().options).choice;
                let choice = if seat == Seat::ALL[0] { own() } else { Level::Advised.choose(&known) };
                game.apply(seat, choice.unwrap()).unwrap();
            }
            Reviewed::of_game(&game, Seat::ALL[0], Cores::ONE.into())
        });
        let mut progress = Progress::default();
        reviews.iter().for_each(|review| progress.add(review));
        progress
    }

    #[test]
    fn a_bad_habit_is_named_and_a_faultless_player_has_none() {
        let passing = with_habit(2, |options| {
            let pass = options.iter().find(|option| option.choice == Some(Move::Pass));
            pass.filter(|_| options[0].choice != Some(Move::Win)).unwrap_or(&options[0])
        });
        assert_eq!((passing.costliest(), passing.examples(Theme::MissedCall).len()), (Some(Theme::MissedCall), 3));
        let reckless = with_habit(12, |options| {
            let discards = options.iter().filter(|option| option.discard().is_some() && options[0].discard().is_some());
            discards.max_by(|a, b| a.value_if_safe.total_cmp(&b.value_if_safe)).unwrap_or(&options[0])
        });
        assert_eq!(reckless.costliest(), Some(Theme::NeedlessRisk));
        let faultless = with_habit(1, |options| &options[0]);
        assert_eq!((faultless.costliest(), faultless.hands, faultless.trend[0].lost), (None, 16, 0.0));
    }

    #[test]
    fn a_rate_has_wilsons_interval() {
        assert_eq!(Interval::of_rate(0, 10), Some(Interval { value: 0.0, low: 0.0, high: 0.278 }));
        assert_eq!(Interval::of_rate(25, 100), Some(Interval { value: 0.25, low: 0.175, high: 0.343 }));
        assert_eq!(Interval::of_rate(0, 0), None);
    }
}
